// A widget is drawn only when it nears the screen. Until then, all else about it works.
import { expect } from 'chai';
import WIDGETS from '/widget-trials.js';
import '../../src/index.ts';
import { watchActivity } from '../support/activity.js';
import { click, press } from '../support/input.js';
import { mount, record, settle, until } from '../support/page.js';
import { button, focused, surfaceOf, textOf } from '../support/queries.js';
import { colorAt, OPENING, request } from './simplecity/support.js';

const GAP = '<div style="height: 4000px"></div>';

/** Goes by `renderRoot`, since reading `shadowRoot` would draw the tag. */
const partsOf = (tag) =>
  [...(tag.renderRoot?.querySelectorAll('*') ?? [])].flatMap((part) => [part, ...partsOf(part)]);

const isDrawn = (tag) => partsOf(tag).some((part) => part.matches('.frame'));

/** A tag below the fold, between two fields that are on the screen. */
async function far(markup, width) {
  const field = '<input style="position: fixed; top: 0">';
  const page = await mount(`<form>${field}${GAP}${markup}${field}${GAP}</form>`, width);
  const form = page.firstChild;
  const [before, , tag, after] = form.children;
  expect(isDrawn(tag)).to.equal(false);
  return { page, form, before, tag, after };
}

async function pressFrom(field, key) {
  field.focus({ preventScroll: true });
  await press(key);
  return focused();
}

for (const { name, markup, prepare, aim, effect, expected, sample, stores } of WIDGETS) {
  if (name === 'assignment') continue;
  const tagName = /[\w-]+/.exec(markup)[0];
  const settings = Object.entries(sample.settings)
    .map(([attribute, value]) => `${attribute}="${[value].flat().join(' ')}"`)
    .join(' ');
  const sampleTag = (more = '') => `<${tagName} ${settings} ${more}></${tagName}>`;

  describe(`${name} out of sight`, () => {
    it('is drawn before it is scrolled into view, and then plays', async () => {
      const { tag } = await far(markup);
      scrollBy(0, tag.getBoundingClientRect().top - 1.5 * innerHeight);
      await until(() => isDrawn(tag));
      tag.scrollIntoView();
      await prepare(tag);
      await settle();
      await click(aim(tag, 0));
      expect(effect(tag)).to.equal(expected[1]);
    });

    it('stays in view after a jump to it at the end of the page', async () => {
      const tag = (await mount(GAP + markup)).lastChild;
      tag.scrollIntoView();
      const { top } = tag.getBoundingClientRect();
      await until(() => isDrawn(tag));
      await settle();
      expect(tag.getBoundingClientRect().top).to.be.closeTo(top, 30);
    });

    it('holds the place that it will take', async () => {
      const widths = [360, 480, 640, 800, 1100, 1250];
      const { page, tag } = await far(markup);
      const heights = () =>
        widths.map((width) => {
          page.style.width = `${width}px`;
          return tag.getBoundingClientRect().height;
        });
      const held = heights();
      await tag.updateComplete;
      expect(isDrawn(tag)).to.equal(true);
      heights().forEach((height, nth) => {
        // Where text wraps, the fonts decide. On a wide page, only how lines are rounded.
        const slack = (widths[nth] > 1000 ? 0.01 : 0.1) * height;
        expect(held[nth], `at ${widths[nth]} px`).to.be.closeTo(height, slack);
      });
    });

    it('takes work, marks it and submits it, and shows it later', async () => {
      const { form, tag } = await far(sampleTag('name="work"'));
      const twin = (await mount(`<form>${sampleTag('name="work"')}</form>`)).querySelector(tagName);
      await twin.updateComplete;
      tag.work = twin.work = sample.work;
      await settle();
      expect([tag.work, tag.result]).to.deep.equal([twin.work, sample.result]);
      expect(new FormData(form).get('work')).to.equal(new FormData(twin.parentNode).get('work'));
      expect(isDrawn(tag)).to.equal(false);
      await tag.updateComplete;
      expect(textOf(tag)).to.equal(textOf(twin));
    });

    if (stores) {
      it('saves written work, and opens it on the next visit', async () => {
        const first = await far(sampleTag('storage-key="far"'));
        first.tag.work = sample.work;
        await settle();
        const { work } = first.tag;
        first.page.remove();
        const { tag } = await far(sampleTag('storage-key="far"'));
        expect([tag.work, tag.result]).to.deep.equal([work, sample.result]);
      });
    }

    for (const [key, from] of [
      ['Tab', 'before'],
      ['Shift+Tab', 'after'],
    ]) {
      it(`is reached by ${key}, just where a drawn one is`, async () => {
        const fields = await far(markup);
        const first = await pressFrom(fields[from], key);
        expect(partsOf(fields.tag).includes(first)).to.equal(true);
        await until(() => first.getBoundingClientRect().top < innerHeight);
        expect((await pressFrom(fields[from], key)).outerHTML).to.equal(first.outerHTML);
      });
    }

    it('is passed over by Tab while it is disabled', async () => {
      const { before, after } = await far(sampleTag('disabled'));
      expect((await pressFrom(before, 'Tab')) === after).to.equal(true);
    });

    it('is drawn at once for the printer', async () => {
      const { tag } = await far(sampleTag());
      tag.work = sample.work;
      await settle();
      dispatchEvent(new Event('beforeprint'));
      expect(isDrawn(tag)).to.equal(true);
      const canvas = partsOf(tag).findLast((part) => part.matches('canvas'));
      const pixels = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      expect(!!pixels, 'has a canvas').to.equal(['simplecity', 'paint-canvas'].includes(name));
      if (pixels) expect(new Set(new Uint32Array(pixels.data.buffer)).size).to.be.above(2);
    });

    it('is drawn for a script that looks inside', async () => {
      const { tag } = await far(markup);
      expect(surfaceOf(tag).getBoundingClientRect().height).to.be.above(100);
    });

    for (const [place, around, show] of [
      ['a hidden tab', '<div hidden>%</div>', (box) => (box.hidden = false)],
      [
        'closed details',
        `${GAP}<details>%</details>`,
        (box) => {
          box.open = true;
          box.scrollIntoView();
        },
      ],
      [
        'a scrolling box',
        `<div style="height: 300px; overflow: auto">${GAP}%</div>`,
        (box) => box.scrollTo(0, 4000),
      ],
      ['a page that shrinks above it', `<div>${GAP}%</div>`, (box) => box.firstChild.remove()],
    ]) {
      it(`is drawn when it comes into view in ${place}`, async () => {
        const page = await mount(around.replace('%', markup));
        const tag = page.querySelector(tagName);
        expect(isDrawn(tag)).to.equal(false);
        show(page.lastChild);
        await until(() => isDrawn(tag));
      });
    }

    it('is drawn when it is moved into view, and leaves nothing behind when removed', async () => {
      const activity = watchActivity();
      const [moved, removed] = [await far(markup), await far(markup)];
      moved.page.prepend(moved.tag);
      await until(() => isDrawn(moved.tag));
      moved.tag.remove();
      removed.tag.remove();
      await settle();
      expect(activity.leftovers()).to.deep.equal([]);
    });
  });
}

describe('a script and a widget that is out of sight', () => {
  it('hears a city start, change, end and fail', async () => {
    const [changes, endings, errors, results] = [
      'simplecity-change',
      'simplecity-challenge-end',
      'simplecity-error',
      'arcade-result',
    ].map((type) => record(document, type));
    const { tag } = await far('<simplecity-game size="10" goal="turn >= 2"></simplecity-game>');
    expect(changes).to.have.length(1);
    await request(tag, 'construct', { type: 'hospital', x: 99, y: 0 });
    await request(tag, 'next-turn', null);
    expect([changes.length, errors.length, endings[0].won]).to.deep.equal([2, 1, true]);
    expect(results.at(-1).result.status).to.equal('passed');
    expect(isDrawn(tag)).to.equal(false);
  });

  it('hears a puzzle solved, a round started and a drawing cleared', async () => {
    const heard = ['trux-falsy-solve', 'car-click-game-phase-change', 'paint-canvas-change'].map(
      (type) => record(document, type),
    );
    (await far('<trux-falsy target="x < 1"></trux-falsy>')).tag.expression = 'x == 0';
    (await far('<car-click-game></car-click-game>')).tag.start();
    const { tag: paint } = await far('<paint-canvas></paint-canvas>');
    paint.strokes = [{ color: 'red', width: 8, erase: false, points: [[9, 9]] }];
    expect((await paint.toBlob()).type).to.equal('image/png');
    paint.clear();
    expect(heard.map(({ length }) => length)).to.deep.equal([1, 1, 1]);
  });

  it('can focus a map, and ask where its cells are', async () => {
    const map = '<simplecity-map size="4" game="NAME"></simplecity-map>';
    const { tag: measured } = await far(map.replace('NAME', 'measured'));
    expect(measured.cellRect(0, 0).width).to.be.above(50);
    const { tag } = await far(map.replace('NAME', 'focused'));
    tag.focus();
    expect(focused().matches('.surface')).to.equal(true);
  });

  it('finds a hidden widget drawn after updateComplete', async () => {
    const page = await mount('<simplecity-game size="4" hidden></simplecity-game>');
    expect(isDrawn(page.firstChild)).to.equal(false);
    await page.firstChild.updateComplete;
    expect(isDrawn(page.firstChild)).to.equal(true);
  });
});

describe("SimpleCity's separate tags, with only some in view", () => {
  it('starts a city from the menu, and gives the far map the focus', async () => {
    const page = await mount(
      `<simplecity-menu></simplecity-menu>${GAP}<simplecity-map></simplecity-map>`,
    );
    await click(button(page.firstChild, 'New Game'));
    await click(button(page.firstChild, 'Start'));
    expect(focused().matches('.surface')).to.equal(true);
  });

  it('chooses a tool in a pinned menu, for a map that is drawn later', async () => {
    const page = await mount(
      `<simplecity-side-menu pinned></simplecity-side-menu>${GAP}<simplecity-map size="10"></simplecity-map>`,
    );
    const [side, , map] = page.children;
    await click(button(side, 'House'));
    expect(isDrawn(map)).to.equal(false);
    map.scrollIntoView();
    await until(() => isDrawn(map));
    await click(map.cellRect(2, 2));
    expect(map.city.at(2, 2).type).to.equal('house');
  });

  it('docks a side menu that stands far from its map', async () => {
    const page = await mount(
      `<simplecity-map size="10"></simplecity-map>${GAP}<div style="position: relative"><simplecity-side-menu></simplecity-side-menu></div>`,
    );
    const side = page.querySelector('simplecity-side-menu');
    await until(() => isDrawn(side));
    const { top } = surfaceOf(page.firstChild).getBoundingClientRect();
    expect(side.getBoundingClientRect().top).to.be.closeTo(top, 1);
  });

  it('shows the city as it has become by the time that it is drawn', async () => {
    const { tag } = await far('<simplecity-map size="10"></simplecity-map>');
    tag.replay = OPENING;
    await settle();
    tag.scrollIntoView();
    await until(() => isDrawn(tag));
    await settle();
    expect(colorAt(tag, 5, 5, 0.27, 0.6)).to.not.equal(colorAt(tag, 3, 3, 0.27, 0.6));
  });
});

describe('an assignment that is out of sight', () => {
  const { markup, sample } = WIDGETS.find(({ name }) => name === 'assignment');

  it("keeps, marks and submits its work while the task's widget is not drawn", async () => {
    const page = await mount(`<form>${GAP}${markup.replace('>', ' name="work">')}</form>`);
    const tag = page.querySelector('arcade-assignment');
    tag.work = sample.work;
    await settle();
    const board = partsOf(tag).find((part) => part.matches('point-in-rectangle'));
    expect([isDrawn(board), board.points.length]).to.deep.equal([false, 2]);
    expect(tag.result).to.deep.equal(sample.result);
    const sent = new FormData(page.firstChild).get('work');
    board.scrollIntoView();
    await until(() => isDrawn(board));
    expect([tag.work, tag.result]).to.deep.equal([sent, sample.result]);
  });
});
