import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { click, moveTo } from '../../support/input.js';
import { until } from '../../support/page.js';
import { descendants, isShown, textOf } from '../../support/queries.js';
import { OPENING, play, playFrom, request, TAGS } from './support.js';

for (const width of [320, 1000]) {
  describe(`at ${width} px, axe finds nothing and nothing spills over`, () => {
    const check = async (page) => {
      await expectAccessible(page);
      const frames = [...descendants(page)]
        .filter((tag) => tag.matches('simplecity-menu, simplecity-map') && isShown(tag))
        .map((tag) => tag.shadowRoot.querySelector('.frame'));
      expect(frames).to.have.length(1);
      expect(frames[0].scrollWidth).to.be.within(1, width);
    };

    it('on the menu', async () => {
      const { page, menu, push } = await play(TAGS, width);
      await request(menu, 'start', { city: 'junk' });
      for (const name of ['New Game', 'Back', 'Paste']) {
        await push(name);
        await check(page);
      }
    });

    it('on the map, its side menu and each of its cards', async () => {
      const { page, side, cell, edge, push } = await playFrom(
        OPENING,
        'size="10" goal="budget > 300"',
        width,
      );
      await push('Type Overlay');
      await check(page);
      await moveTo(edge());
      await until(() => side.status === 'visible');
      await check(page);
      await moveTo(cell(0, 0));
      await until(() => side.status === 'hidden');
      await click(cell(5, 5));
      await push('Formulas');
      await check(page);
      for (const name of ['Charts', 'Replay', 'Help', 'Menu', '+10 turns']) {
        await push(name);
        await check(page);
      }
    });

    it('at a dead end, with a storage notice and a pinned side menu', async () => {
      localStorage.setItem('classroom-arcade:simplecity:lesson', '{');
      const { page, map } = await play(
        '<simplecity-map storage-key="lesson"></simplecity-map><simplecity-side-menu pinned></simplecity-side-menu>',
        width,
      );
      await request(map, 'construct', {
        type: 'house',
        cells: [0, 1, 2].map((x) => ({ x, y: 0 })),
      });
      expect(textOf(map)).to.include('Nothing can earn').and.include('damaged');
      await check(page);
    });
  });
}
