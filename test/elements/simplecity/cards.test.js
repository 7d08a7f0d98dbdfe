import { expect } from 'chai';
import { cityOf } from '../../support/cities.js';
import { click, press } from '../../support/input.js';
import { record, settle, until } from '../../support/page.js';
import { allByRole, button, byRole, surfaceOf, textOf } from '../../support/queries.js';
import { drawnCity, drop, OPENING, play, playFrom } from './support.js';

const WIN = OPENING.replace('.end', 'n9.end');
const TERMS = 'size="10" goal="budget >= 322" turn-limit="10"';

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isWithin = (inner, outer) =>
  ['left', 'top'].every((edge) => inner[edge] >= outer[edge] - 1) &&
  ['right', 'bottom'].every((edge) => inner[edge] <= outer[edge] + 1);

async function paste({ page, push }, text) {
  byRole(page, 'textbox', 'Paste').value = text;
  await push('Open');
}

for (const width of [320, 360, 760, 1200]) {
  describe(`at ${width} px,`, () => {
    it('the Replay panel leaves the whole city in view, and gives its room back', async () => {
      const { map, side, push, dialog } = await playFrom(WIN, '', width);
      const before = drawnCity(map).width;
      await push('Replay');
      await until(() => !overlap(drawnCity(map), boxOf(dialog())));
      expect(isWithin(drawnCity(map), boxOf(surfaceOf(map)))).to.equal(true);
      expect(drawnCity(map).width).to.be.above(200);
      await press('Escape');
      await until(() => Math.abs(drawnCity(map).width - before) < 1);
      await until(() => Math.abs(boxOf(side).top - boxOf(surfaceOf(map)).top) < 1.5);
    });

    it("a building's box leaves its building in view", async () => {
      const city = cityOf(Array(6).fill('h h h h h h'));
      const { map, cell, push, dialog } = await playFrom(city, '', width);
      const top = () => drawnCity(map).top - boxOf(surfaceOf(map)).top;
      const fitted = top();
      for (const at of [0, 2, 3, 5]) {
        const isInView = () =>
          !overlap(map.cellRect(at, at), boxOf(dialog())) &&
          isWithin(map.cellRect(at, at), boxOf(surfaceOf(map)));
        await click(cell(at, at));
        await until(isInView);
        await push('Formulas');
        await until(isInView);
        await press('Escape');
        expect(top()).to.be.closeTo(fitted, 1);
      }
    });

    it('the Charts table cuts no figure', async () => {
      for (const budget of [27_000, Number.MAX_SAFE_INTEGER]) {
        const city = cityOf(['H25000 M'], { size: 2, budget, turn: 99_000 });
        const { page, push, dialog } = await playFrom(city, '', width);
        await push('Charts');
        const content = byRole(dialog(), 'table').parentElement;
        expect(content.scrollWidth).to.equal(content.clientWidth);
        expect(textOf(content)).to.include(`$${budget.toLocaleString('en')}`);
        page.remove();
      }
    });

    it('a refused paste is told under its field, with no verdict left showing', async () => {
      const player = await playFrom(WIN, TERMS, width);
      const { page, map, push, dialog } = player;
      const errors = record(page, 'simplecity-error');
      await push('Replay');
      expect(textOf(map)).to.include('Won on turn 10');
      await paste(player, WIN.slice(0, -6));
      const [alert, ...others] = allByRole(map, 'alert');
      expect([textOf(alert), others]).to.eql([errors[0].message, []]);
      expect(isWithin(boxOf(alert), boxOf(dialog()))).to.equal(true);
      expect(boxOf(alert).top - boxOf(button(map, 'Open')).bottom).to.be.within(0, 12);
      expect(textOf(map)).not.to.include('Won on');
      await press('Escape');
      expect(textOf(map)).to.include('Won on turn 10').and.not.include('cut short');
    });
  });
}

describe('a refusal', () => {
  it('of a dropped file takes the place of the result, over the map', async () => {
    const { map, dialog } = await playFrom(WIN, TERMS);
    expect(textOf(dialog())).to.include('Challenge won');
    drop(map, WIN.slice(0, -6));
    await until(() => textOf(dialog()).includes('Could not open city.txt'));
    expect(textOf(map)).not.to.match(/won/i);
    await press('Escape');
    expect(textOf(map)).to.include('Won on turn 10').and.not.include('Could not open');
  });

  it("of a page's replay leaves no verdict showing", async () => {
    const { map } = await playFrom(WIN, TERMS);
    map.replay = WIN.slice(0, -6);
    await until(() => textOf(map).includes('cut short'));
    expect(textOf(map)).not.to.match(/won/i);
  });

  it('in the menu goes when the player turns to another page', async () => {
    const player = await play();
    const { menu, push } = player;
    drop(menu, 'junk');
    await until(() => allByRole(menu, 'alert').length);
    await push('New Game');
    expect(allByRole(menu, 'alert')).to.have.length(0);
    await push('Back');
    await push('Paste');
    await paste(player, 'junk');
    expect(allByRole(menu, 'alert')).to.have.length(1);
    await push('Back');
    expect(allByRole(menu, 'alert')).to.have.length(0);
  });
});

it('the chart of 99,000 turns has few points, and keeps a spike of one turn', async () => {
  const calm = 'n10'.repeat(4950);
  // The mine earns for one turn, and is removed.
  const { map, push } = await playFrom(`sc1.2.50.1.h40e3.${calm}m1ne1${calm}.end`);
  await push('Charts');
  await settle();
  const line = byRole(map, 'img', 'Revenue by turn').lastElementChild;
  expect(line.getAttribute('d').split(' ').length / 2).to.be.at.most(602);
  expect(line.getBBox().height).to.equal(40);
  expect(textOf(map)).to.include('$0 – $80');
});

// This happens by chance in WebKit, to the card that refuses a file.
it('a card that opens while sizes are being reported gives the page no error, and finds its place', async () => {
  const { page, map, dialog } = await playFrom(WIN);
  const [errors, replay] = [record(window, 'error'), button(map, 'Replay')];
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    replay.click();
  });
  observer.observe(surfaceOf(map));
  await until(dialog);
  page.style.width = '360px';
  await settle();
  expect([errors, overlap(drawnCity(map), boxOf(dialog()))]).to.eql([[], false]);
});
