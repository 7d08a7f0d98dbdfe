import { expect } from 'chai';
import { City } from '../../../src/model/index.ts';
import { cityOf } from '../../support/cities.js';
import { itInChromium } from '../../support/engines.js';
import { doubleTap, swipe, tap, touch } from '../../support/input.js';
import { mount, record, afterDoubleClickTime, until } from '../../support/page.js';
import { button, surfaceOf, textOf } from '../../support/queries.js';
import { play, playFrom, TAGS } from './support.js';

async function tapTool({ side }, label) {
  await tap(button(side, 'Build menu'));
  await until(() => side.status === 'visible');
  await tap(button(side, label));
  await until(() => side.status === 'hidden');
}

describe('by touch, at 360 px,', () => {
  itInChromium('a player gets from the menu to an income', async () => {
    const player = await play(TAGS, 360);
    const { page, map, cell } = player;
    await tap(button(page, 'New Game'));
    await tap(button(page, 'Start Game'));
    for (const [label, x, y] of [
      ['House', 19, 5],
      ['Clinic', 19, 6],
      ['Silver Mine', 18, 5],
    ]) {
      await tapTool(player, label);
      await tap(cell(x, y));
    }
    for (let turn = 1; turn < 10; turn++) await tap(button(page, 'Next'));
    expect([map.city.turn, map.city.budget]).to.deep.equal([10, 322]);
    await tap(cell(19, 5));
    expect(textOf(player.dialog())).to.include('House');
  });

  itInChromium('the tap that wins does not also press a button of the result', async () => {
    const player = await play('<simplecity-game size="10" goal="houses"></simplecity-game>', 360);
    await tapTool(player, 'House');
    await tap(player.cell(0, 0));
    const retry = button(player.page, 'Retry').getBoundingClientRect();
    await tap(retry);
    // Any sooner, it would be half of a double tap on Retry.
    afterDoubleClickTime();
    await tap(retry);
    expect(textOf(player.dialog())).to.include('Challenge won');
  });

  itInChromium('a tap that slips across a corner builds one house', async () => {
    const player = await playFrom(City.create(20), '', 360);
    await tapTool(player, 'House');
    const { right, bottom } = player.map.cellRect(3, 3);
    await touch('Start', { x: right - 2, y: bottom - 2 });
    await touch('Move', { x: right + 2, y: bottom - 2 });
    await touch('Move', { x: right + 2, y: bottom + 2 });
    await touch('End');
    expect(player.map.replay.split('.')[5]).to.equal('h63');
  });

  itInChromium('the tap that wakes the map, or closes the Build menu, does no more', async () => {
    const player = await playFrom(cityOf(Array(4).fill('h h h h')), '', 360);
    const { page, map, side, cell } = player;
    await tapTool(player, 'Remove');
    await tap(cell(0, 0));
    await tap(button(page, 'Scroll page'));
    expect(textOf(map)).to.include('Tap the map to play on');
    await tap(cell(0, 1));
    await tap(button(side, 'Build menu'));
    await until(() => side.status === 'visible');
    await tap(cell(0, 2));
    await until(() => side.status === 'hidden');
    await tap(cell(0, 3));
    expect(map.replay.split('.')[5]).to.equal('e0e3');
  });

  itInChromium('a double tap on a tool chooses it, and builds nothing', async () => {
    const { map, side } = await playFrom(City.create(10), '', 360);
    for (const seconds of [0, 0.22]) {
      side.shadowRoot.querySelector('.panel').style.transitionDuration = `${seconds}s`;
      await tap(button(side, 'Build menu'));
      await until(() => side.status === 'visible');
      await doubleTap(button(side, 'House'));
      await until(() => side.status === 'hidden');
      expect([side.tool, map.city.budget]).to.eql(['house', 150]);
    }
  });

  itInChromium("a pan or a drag does not reach the page's swipe listeners", async () => {
    const player = await playFrom(City.create(10), '', 360);
    const { page, map, cell } = player;
    await tap(cell(5, 5));
    for (const tool of ['Navigate', 'House']) {
      await tapTool(player, tool);
      const heard = ['touchstart', 'touchmove', 'pointerdown', 'pointermove'].map((type) =>
        record(page, type),
      );
      await swipe(cell(3, 1), cell(1, 1));
      expect(heard.flat()).to.eql([]);
    }
    expect(map.city.budget).to.equal(0);
  });

  itInChromium('a preview does not move the map, however rich the city', async () => {
    const player = await playFrom(cityOf(['.'], { size: 30, budget: 2 ** 31, turn: 32 }), '', 360);
    await tapTool(player, 'Gold Mine');
    const before = player.cell(5, 5);
    await touch('Start', before);
    const during = player.cell(5, 5);
    await touch('End');
    expect(during).to.deep.equal(before);
  });

  itInChromium('a swipe scrolls the page until a tap, and again after Scroll page', async () => {
    const { page, map, cell } = await playFrom(City.create(10), '', 360);
    await mount('<div style="height: 3000px"></div>');
    const top = () => map.cellRect(0, 0).y - surfaceOf(map).getBoundingClientRect().y;
    const fitted = top();
    const scrollsThePage = async () => {
      await swipe(cell(5, 6), cell(5, 3));
      await until(() => scrollY > 0);
      scrollTo(0, 0);
    };
    await scrollsThePage();
    expect(top()).to.be.closeTo(fitted, 0.1);
    await tap(cell(5, 5));
    await swipe(cell(5, 6), cell(5, 4));
    expect(scrollY).to.equal(0);
    expect(top()).to.be.below(fitted - 30);
    await tap(button(page, 'Scroll page'));
    await scrollsThePage();
  });

  itInChromium(
    'a drag builds, but a second finger makes it a pinch that builds nothing',
    async () => {
      const player = await playFrom(City.create(10), '', 360);
      const { map, cell } = player;
      await tapTool(player, 'House');
      await swipe(cell(1, 1), cell(2, 1));
      expect(map.city.budget).to.equal(50);
      const { width } = map.cellRect(0, 0);
      const [first, second, apart] = [cell(3, 5), cell(5, 5), cell(7, 5)];
      await touch('Start', first);
      await touch('Start', first, second);
      await touch('Move', first, apart);
      await touch('End');
      expect(map.cellRect(0, 0).width).to.be.closeTo(2 * width, 1);
      expect(map.city.budget).to.equal(50);
    },
  );
});
