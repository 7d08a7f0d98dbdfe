import { expect } from 'chai';
import { computeAccessibleDescription } from 'dom-accessibility-api';
import { expectAccessible } from '../../support/axe.js';
import { itInChromium } from '../../support/engines.js';
import { click, devtools, emulatePhone, press, tap, type } from '../../support/input.js';
import { afterTest, record, settle } from '../../support/page.js';
import { button, byRole, focused, nameOf, textOf } from '../../support/queries.js';
import { assign, box, cell, grid, mountGame, tapKeys } from './player.js';

const rectOf = (element) => element.getBoundingClientRect();

describe('Trux Falsy for every player', () => {
  it('takes no focus on load', async () => {
    await mountGame();
    expect(focused()).to.equal(document.body);
  });

  it('reaches cells by arrow keys, with one tab stop for each grid', async () => {
    const game = await mountGame();
    await assign(game, { expression: 'x > y' });
    await click(box(game));
    await press('Shift+Tab', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'End', 'ArrowRight', 'ArrowLeft');
    expect(nameOf(focused())).to.equal('x = 8, y = 1: extra');
    expect(textOf(game)).to.include('8 > 1 → True');
    await press('Shift+Tab');
    expect(nameOf(focused())).to.equal('x = 8, y = 1: empty');
    await press('Tab', 'Tab');
    expect(focused()).to.equal(box(game));
  });

  it('moves focus into the picker, and back with Escape', async () => {
    const game = await mountGame();
    await click(button(game, 'Levels'));
    expect(nameOf(focused())).to.include('Level 1: Curtain');
    await press('Escape');
    expect(focused()).to.equal(button(game, 'Levels'));
  });

  it('keeps typed text and its arrow keys from the page', async () => {
    const game = await mountGame();
    await click(cell(grid(game), 3, 3));
    const heard = record(document, 'keydown');
    await press('ArrowUp');
    await click(box(game));
    await type('x/2');
    expect(heard).to.have.lengthOf(0);
  });

  it('gives the target and the mismatches in words', async () => {
    const game = await mountGame('target="x < 5 and y > 6 or x == 7"');
    await assign(game, { expression: 'x < 6 and y > 6' });
    const described = (name) => computeAccessibleDescription(grid(game, name));
    expect(described('Target')).to.equal(
      'Filled: x 0 to 4 and 7 where y is 7 to 9; x 7 where y is 0 to 6.',
    );
    expect(described('Your result')).to.equal(
      'Missing: x 7 where y is 0 to 9. Extra: x 5 where y is 7 to 9.',
    );
  });

  it('puts the grids side by side, also within 320 px', async () => {
    for (const width of [800, 320]) {
      const game = await mountGame('', width);
      await assign(game, { expression: 'x <= 4' });
      const [left, right] = [rectOf(grid(game, 'Target')), rectOf(grid(game))];
      expect([left.top === right.top, left.right < right.left]).to.deep.equal([true, true]);
      const frame = byRole(game, 'group', 'Trux Falsy');
      expect(frame.scrollWidth).to.equal(frame.clientWidth);
    }
  });

  it('keeps x growing to the right on a right-to-left page', async () => {
    const game = await mountGame('dir="rtl"');
    expect(rectOf(cell(grid(game), 0, 0)).x).to.be.below(rectOf(cell(grid(game), 9, 0)).x);
    expect(getComputedStyle(box(game)).direction).to.equal('ltr');
  });

  const SCREENS = {
    'the introduction': () => {},
    'an error': (game) => assign(game, { expression: 'x = 3' }),
    'a solve': (game) => assign(game, { expression: 'x <= 4' }),
    'the picker': (game) => click(button(game, 'Levels')),
    'a bad target': (game) => assign(game, { target: 'x <' }),
    async 'mismatches, the trap, a hint and a working'(game) {
      await assign(game, { syntax: 'c', expression: '9 > x > 0 && y' });
      await click(button(game, 'Hint'));
      await click(cell(grid(game), 3, 3));
      scrollTo(0, document.body.scrollHeight);
    },
  };
  for (const [screen, show] of Object.entries(SCREENS)) {
    it(`passes axe with ${screen}`, async () => {
      const game = await mountGame('', 360);
      await show(game);
      await expectAccessible(game.parentElement);
    });
  }

  itInChromium('is played by touch alone at 360 px, without raising the keyboard', async () => {
    await emulatePhone();
    const game = await mountGame('', 360);
    await tapKeys(game, 'x <= Delete < 5');
    expect([box(game).value, game.solved]).to.deep.equal(['x < 5', true]);
    await tap(button(game, 'Next level'));
    expect(textOf(focused())).to.include('Low Tide');
    await tap(button(game, 'Levels'));
    await tap(button(game, 'Level 8: Heart'));
    await tapKeys(game, 'abs ( Delete 2 * x - 9 ) < 2 * y + 1 and y < 9 - abs x % 5 - 2 )');
    expect(game.solved).to.equal(true);
    await expectAccessible(game.parentElement);
    await tap(cell(grid(game, 'Target'), 4, 8));
    expect(textOf(game)).to.include('x = 4, y = 8');
  });

  itInChromium('offers every key, in the syntax in use, for a teacher’s puzzle', async () => {
    await emulatePhone();
    const game = await mountGame('target="x" syntax="c"', 360);
    await tapKeys(game, '! ( max x , 1 ) / 2 ) || true');
    expect(box(game).value).to.equal('!(max(x, 1) / 2) || true');
  });

  itInChromium('edits at the caret with the keys', async () => {
    await emulatePhone();
    const game = await mountGame('', 360);
    await assign(game, { expression: 'y < 5' });
    box(game).setSelectionRange(0, 1);
    await tapKeys(game, 'Delete x');
    expect(box(game).value).to.equal('x < 5');
  });

  itInChromium('stands still under reduced motion, and shows tiles in forced colors', async () => {
    const features = [
      { name: 'prefers-reduced-motion', value: 'reduce' },
      { name: 'forced-colors', value: 'active' },
    ];
    await devtools('Emulation.setEmulatedMedia', { features });
    afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
    const game = await mountGame();
    game.expression = 'x < 5';
    await settle();
    expect(game.shadowRoot.getAnimations()).to.deep.equal([]);
    const fill = (x) => getComputedStyle(cell(grid(game), x, 0), '::before').backgroundColor;
    expect(fill(0))
      .to.equal(getComputedStyle(box(game)).color)
      .and.not.equal(fill(9));
  });

  itInChromium('scrolls the box to the caret as the keys fill it', async () => {
    await emulatePhone();
    const game = await mountGame('target="x"', 360);
    await assign(game, { expression: 'y < 5 or y < 8 and x % 3 == 1 or y == 9 and x >' });
    await tapKeys(game, '2');
    const input = box(game);
    expect(input.scrollLeft)
      .to.be.above(50)
      .and.closeTo(input.scrollWidth - input.clientWidth, 2);
    input.setSelectionRange(1, 1);
    await tapKeys(game, '+');
    expect(input.scrollLeft).to.equal(0);
  });

  for (const name of ['Target', 'Your result']) {
    itInChromium(`shows the working clear of the keys, for a cell of ${name}`, async () => {
      await emulatePhone();
      const game = await mountGame('', 360);
      await assign(game, { expression: 'y < 5 or y < 8 and x % 3 == 1' });
      const keys = byRole(game, 'group', 'Keys');
      keys.scrollIntoView({ block: 'end' });
      await tap(cell(grid(game, name), 4, 0));
      const working = rectOf(game.shadowRoot.querySelector('.working.active'));
      const tapped = rectOf(focused());
      expect(working.top).to.be.at.least(0);
      expect(working.bottom).to.be.below(rectOf(keys).top);
      expect(working.top > tapped.bottom || working.bottom < tapped.top).to.equal(true);
    });
  }
});
