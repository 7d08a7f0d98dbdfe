import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { itInChromium } from '../../support/engines.js';
import {
  click,
  devtools,
  doubleClick,
  emulatePhone,
  press,
  tap,
  type,
} from '../../support/input.js';
import { record, settle } from '../../support/page.js';
import { allByRole, button, byRole, focused, textOf } from '../../support/queries.js';
import { translate } from '../../support/visitors.js';
import { answer, assign, box, cell, grid, mountGame, status, tapKeys } from './player.js';

const rectOf = (element) => element.getBoundingClientRect();
const offer = (game) => button(game, /^Did you mean/);

describe('Trux Falsy’s advice', () => {
  it('explains a trap, and mends it at one click that leaves the player typing', async () => {
    const game = await mountGame('target="0 < x < 3"');
    const results = record(game, 'arcade-result');
    await answer(game, 'x==1 or 2');
    expect(status(game)).to.include('always true').and.include('x == 1 or x == 2');
    await expectAccessible(game.parentElement);
    await click(offer(game));
    expect([box(game).value, focused()]).to.deep.equal(['x == 1 or x == 2', box(game)]);
    expect(results.at(-1).result.score).to.equal(1);
  });

  it('is followed by keyboard', async () => {
    const game = await mountGame('target="x != 5"');
    await answer(game, 'x is not 5');
    await press('Tab', 'Enter');
    expect([box(game).value, game.solved, focused()]).to.deep.equal(['x != 5', true, box(game)]);
  });

  it('takes a double click on Hint for one', async () => {
    const game = await mountGame();
    await doubleClick(button(game, 'Hint'));
    expect(button(game, 'Hint').getAttribute('aria-pressed')).to.equal('true');
  });

  it('offers a reviewer nothing to press', async () => {
    const game = await mountGame('target="x" review');
    await assign(game, { expression: 'x == 1 or 2' });
    expect(status(game)).to.include('always true');
    expect(allByRole(game, 'button', /mean/)).to.deep.equal([]);
  });

  it('gives no stars away for pasted characters', async () => {
    const game = await mountGame();
    await assign(game, { expression: '𝑥＜５\u200b' });
    expect(status(game)).to.include('Length 3.');
  });
});

describe('Trux Falsy on other keyboards and screens', () => {
  itInChromium('stays on the level when Enter confirms an input method’s text', async () => {
    const game = await mountGame();
    await answer(game, 'x<');
    await devtools('Input.imeSetComposition', { text: '５', selectionStart: 1, selectionEnd: 1 });
    await devtools('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await devtools('Input.insertText', { text: '５' });
    await settle();
    expect([box(game).value, game.solved]).to.deep.equal(['x<５', true]);
    await press('Enter');
    expect(textOf(game)).to.include('Low Tide');
  });

  itInChromium('takes typing on the next level, on a touch screen with a keyboard', async () => {
    await emulatePhone();
    const game = await mountGame();
    await answer(game, 'x<5');
    await press('Enter');
    expect(focused()).to.equal(box(game));
    await type('y<2');
    await tap(button(game, 'Next level'));
    expect(focused()).not.to.equal(box(game));
    await type('x>6');
    expect(game.result.score).to.equal(3 / 96);
  });

  itInChromium('takes back one key at each Delete', async () => {
    await emulatePhone();
    const game = await mountGame('target="x"', 344);
    const texts = [''];
    for (const key of 'x y True 1 2 and not max << ~ >='.split(' ')) {
      await tapKeys(game, key);
      texts.unshift(box(game).value.trim());
    }
    expect(new Set(texts).size).to.equal(texts.length);
    for (const before of texts.slice(1)) {
      await tapKeys(game, 'Delete');
      expect(box(game).value.trim()).to.equal(before);
    }
  });

  itInChromium('fits on a phone with every key, and keeps the keys still', async () => {
    await emulatePhone();
    const game = await mountGame('levels="6.1-6.2"', 344);
    const keyTops = new Set();
    for (const expression of ['', 'x', 'x == 1 or 2', 'x > 2 and < 7', 'z', 'abs(x - y) < 2']) {
      await assign(game, { expression });
      const parts = [
        grid(game, 'Target'),
        box(game),
        byRole(game, 'status'),
        byRole(game, 'group', 'Keys'),
      ];
      const [target, input, message, keys] = parts.map(rectOf);
      expect(keys.bottom - target.top, expression).to.be.below(600);
      expect([input.bottom <= message.top, message.bottom <= keys.top]).to.deep.equal([true, true]);
      keyTops.add(Math.round(keys.top - target.top));
    }
    expect([...keyTops]).to.have.lengthOf(1);
  });

  itInChromium('puts a cell’s working away at the next key', async () => {
    await emulatePhone();
    const game = await mountGame('target="x"', 344);
    await tap(cell(grid(game), 4, 4));
    expect(textOf(game)).to.include('The target is True here');
    await tapKeys(game, 'y');
    expect(textOf(game)).not.to.include('The target is True here');
  });

  it('keeps code from a translator, and its verdicts up to date', async () => {
    const game = await mountGame('target="x < 5"');
    await assign(game, { expression: 'x < 3 and 2' });
    const code = [
      box(game),
      button(game, 'Python'),
      ...game.shadowRoot.querySelectorAll('code, .keypad button:not([aria-label])'),
    ];
    expect(code.filter((part) => part.translate)).to.deep.equal([]);
    translate(game);
    await assign(game, { expression: 'x < 3 or 2' });
    expect(status(game)).to.include('or 2 is always true');
    expect(textOf(game)).to.include('50 of 100 right');
  });
});
