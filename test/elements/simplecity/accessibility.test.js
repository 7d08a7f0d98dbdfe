import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { click, moveTo } from '../../support/input.js';
import { until } from '../../support/page.js';
import { OPENING, play, playFrom, request, TAGS } from './support.js';

for (const width of [320, 1000]) {
  describe(`at ${width} px, axe finds nothing and nothing spills over`, () => {
    const check = async (page) => {
      await expectAccessible(page);
      for (const tag of page.querySelectorAll('*')) {
        const frame = (
          tag.shadowRoot?.querySelector('simplecity-map') ?? tag
        ).shadowRoot?.querySelector('.frame');
        if (frame && tag.localName !== 'simplecity-side-menu')
          expect(frame.scrollWidth).to.be.at.most(width);
      }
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
      await check(page);
    });
  });
}
