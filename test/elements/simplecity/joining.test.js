import { expect } from 'chai';
import { City } from '../../../src/model/index.ts';
import { click } from '../../support/input.js';
import { mount, passFrames, record, recordWarnings, settle, until } from '../../support/page.js';
import { allByRole, button, focused, isShown, surfaceOf, textOf } from '../../support/queries.js';
import { OPENING, play, playerOf, playFrom, request, TAGS } from './support.js';

const tag = (name, attributes = '') => `<simplecity-${name} ${attributes}></simplecity-${name}>`;
const [MENU, MAP, SIDE] = ['menu', 'map', 'side-menu'].map((name) => tag(name));

function isDocked({ map, side }) {
  const [surface, dock] = [surfaceOf(map), side].map((element) => element.getBoundingClientRect());
  return ['top', 'right', 'bottom'].every((edge) => Math.abs(surface[edge] - dock[edge]) < 1.5);
}

describe('the tags make one game', () => {
  const layouts = {
    'as menu, side menu, map': MENU + SIDE + MAP,
    'as map, menu, side menu': MAP + MENU + SIDE,
    'as map, side menu, menu': MAP + SIDE + MENU,
    'as side menu, map, menu': SIDE + MAP + MENU,
    'as side menu, menu, map': SIDE + MENU + MAP,
    'each in a wrapper': `<p>${MENU}</p><div style="transform: scale(0.8)">${MAP}</div><div style="position: relative; left: 40px; scale: 1.3">${SIDE}</div>`,
    'as one tag': tag('game'),
    'as one tag around stray markup': '<simplecity-game><br><p>&nbsp;</p></simplecity-game>',
    'inside the one tag': `<simplecity-game><div>${TAGS}</div></simplecity-game>`,
  };
  for (const [name, markup] of Object.entries(layouts)) {
    it(name, async () => {
      const player = await play(markup);
      await player.push('New Game');
      await player.push('Start Game');
      expect(focused()).to.equal(surfaceOf(player.map));
      await until(() => isDocked(player));
      await player.choose('House');
      await click(player.cell(19, 3));
      expect(player.map.city.at(19, 3).type).to.equal('house');
    });
  }

  it('when one comes late', async () => {
    const { page, map } = await play(MENU + MAP);
    map.replay = OPENING;
    await settle();
    page.insertAdjacentHTML('afterbegin', SIDE);
    await until(() => isDocked(playerOf(page)));
    map.remove();
    page.insertAdjacentHTML('beforeend', tag('map', 'size="30"'));
    await settle();
    expect(playerOf(page).map.replay).to.equal(OPENING);
  });

  it('when they come late into a layout that was empty', async () => {
    const page = await mount('<simplecity-game size="4"><div></div></simplecity-game>');
    page.querySelector('div').innerHTML = TAGS;
    await until(() => isShown(page.querySelector('simplecity-map')));
    expect(allByRole(page, 'application')).to.have.length(1);
  });

  it('which is forgotten with its last tag, and comes back with it', async () => {
    const { page, map } = await play();
    map.replay = OPENING;
    await settle();
    page.replaceChildren();
    const fresh = await play(MENU);
    expect(isShown(fresh.menu)).to.equal(true);
    page.append(map);
    await settle();
    expect([map.replay, isShown(fresh.menu)]).to.deep.equal([OPENING, false]);
  });
});

describe('two games on a page stay apart', () => {
  const named = (name) =>
    `<div>${tag('map', `game="${name}" size="10"`)}${tag('side-menu', `game="${name}"`)}</div>`;
  for (const [how, markup] of [
    ['by name', named('a') + named('b')],
    ['by wrapper', `<div>${tag('game', 'size="10"')}</div>`.repeat(2)],
  ]) {
    it(how, async () => {
      const [first, second] = [...(await mount(markup)).children].map(playerOf);
      await first.choose('House');
      await second.push('Next');
      expect([
        first.side.tool,
        first.map.city.turn,
        second.side.tool,
        second.map.city.turn,
      ]).to.deep.equal(['house', 1, 'navigate', 2]);
    });
  }

  it('and a tag follows its game attribute', async () => {
    const { map } = await play(tag('map', 'game="a" size="4"') + tag('map', 'game="b" size="6"'));
    map.game = 'b';
    await settle();
    expect(map.city.size).to.equal(6);
  });
});

describe('a map starts by itself, and takes no focus,', () => {
  for (const [when, markup, size] of [
    ['with no menu', MAP, 20],
    ['with a size', MENU + tag('map', 'size="7"'), 7],
    ['with a size on the game', `<simplecity-game size="9">${TAGS}</simplecity-game>`, 9],
  ]) {
    it(when, async () => {
      const { map } = await play(markup);
      expect([map.city.size, focused()]).to.deep.equal([size, document.body]);
    });
  }

  it('with a bad size, after one warning', async () => {
    const warnings = recordWarnings();
    const { map } = await play(tag('map', 'size="999"'));
    expect([map.city.size, warnings.length]).to.deep.equal([20, 1]);
  });
});

describe('a request', () => {
  it('is applied once, on whichever tag it is fired', async () => {
    const { page, menu, map, side } = await playFrom(OPENING);
    const changes = record(page, 'simplecity-change');
    for (const target of [menu, map, side, page.firstChild]) await request(target, 'next-turn');
    await request(map, 'select-overlay', { overlay: 'type' });
    await request(map, 'quit');
    expect(changes.map(({ city }) => city?.turn)).to.deep.equal([2, 3, 4, 5, undefined]);
  });

  it('made by a property of a tag not yet in the page waits for it', async () => {
    const { page, map } = await play(tag('map', 'size="4"'));
    const side = Object.assign(document.createElement('simplecity-side-menu'), { tool: 'house' });
    await settle();
    page.append(side);
    await settle();
    await click(map.cellRect(0, 0));
    expect(map.city.at(0, 0).type).to.equal('house');
  });

  it('can be cancelled by the page', async () => {
    const { page, map, push } = await playFrom(OPENING);
    page.addEventListener('simplecity-next-turn', (event) => event.preventDefault());
    await push('Next');
    expect(map.city.turn).to.equal(1);
  });

  it("takes another bundle's city", async () => {
    const { map } = await play();
    await request(map, 'start', { city: { serialize: () => City.create(3).serialize() } });
    expect(map.city.size).to.equal(3);
  });

  for (const [type, detail, cause] of [
    ['start', null, '"city" must be'],
    ['start', { city: '2\n1\n1\n9' }, 'Line 4: unknown building code 9'],
    ['select-tool', { tool: '<b>axe</b>' }, '"<b>axe</b>"'],
    ['select-overlay', { overlay: 'toString' }, 'toString'],
    ['construct', { type: 'house', x: '1', y: 1 }, '"x" must be a whole number'],
    ['construct', { type: 'house', x: 1, y: 1, cells: [null] }, '"x" must be'],
    ['demolish', { x: 1, y: 99 }, '(1, 99)'],
    ['next-turn', { turns: 1e9 }, '"turns"'],
  ]) {
    it(`${type} with ${JSON.stringify(detail)} shows an error and changes nothing`, async () => {
      const { page, map } = await playFrom(OPENING);
      const errors = record(page, 'simplecity-error');
      await request(map, type, detail);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.include(cause);
      expect(textOf(map)).to.include(errors[0].message);
      expect(map.replay).to.equal(OPENING);
    });
  }
});

describe('the side menu', () => {
  for (const [name, height] of Object.entries({ 'has room for it': 1000, 'clips it': 400 })) {
    it(`follows the map when the page shifts or scrolls, in a parent that ${name}`, async () => {
      const player = await play(
        `<main style="height: ${height}px; overflow: auto"><p>Above</p>${tag('map', 'size="10"')}<p style="height: 1000px"></p></main>${SIDE}`,
      );
      const [above, parent] = ['p', 'main'].map((part) => player.page.querySelector(part));
      for (const move of [
        () => (above.style.height = '60px'),
        () => (above.style.height = '40px'),
        () => (parent.scrollTop = 90),
        () => (parent.scrollTop = 200),
        () => (parent.scrollTop = 230),
        () => (player.page.style.width = '600px'),
      ]) {
        // A new observer reports once by itself, and would notice any move by luck.
        await passFrames();
        move();
        await until(() => isDocked(player));
      }
    });
  }

  it('stays docked under pinned="false"', async () => {
    const player = await play(tag('map', 'size="10"') + tag('side-menu', 'pinned="false"'));
    await until(() => isDocked(player));
    expect(player.side.status).to.equal('hidden');
  });

  it('is always open, and in the flow, when pinned', async () => {
    const { map, side } = await play(tag('map', 'size="10"') + tag('side-menu', 'pinned'));
    expect(side.getAttribute('status')).to.equal('visible');
    expect(side.getBoundingClientRect().top).to.be.at.least(map.getBoundingClientRect().bottom);
    await click(button(side, 'House'));
    expect(side.tool).to.equal('house');
  });
});
