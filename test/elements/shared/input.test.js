import { expect } from 'chai';
import { css, html } from 'lit';
import { ArcadeElement } from '../../../src/elements/shared/arcade-element.ts';
import { historyKey, keyName } from '../../../src/elements/shared/keys.ts';
import { isSecondPress } from '../../../src/elements/shared/presses.ts';
import { click, doubleClick, drag, pointOf, press } from '../../support/input.js';
import { afterDoubleClickTime, mount, record } from '../../support/page.js';
import { button, focused, surfaceOf } from '../../support/queries.js';
import { focusAsSafari } from '../../support/visitors.js';

customElements.define(
  'test-board',
  class extends ArcadeElement {
    static styles = css`
      div {
        width: 300px;
        height: 100px;
      }
    `;
    presses = [];
    render() {
      const note = (event) => this.presses.push(isSecondPress(event) ? 'second' : 'first');
      const take = (event) => {
        note(event);
        event.target.setPointerCapture(event.pointerId);
      };
      return html`<button @click=${note}>Stay</button>
        <button @mousedown=${(event) => event.preventDefault()}>Keypad</button>
        <div part="surface" @pointerdown=${(event) => event.target.part.length && take(event)}>
          <button @click=${(event) => event.target.remove()}>Go</button>
        </div>`;
    }
  },
);

const mountBoard = async () => (await mount('<test-board></test-board>')).firstChild;

describe('the name of a key', () => {
  for (const [layout, key, code, name, modifiers] of [
    ['QWERTY', 'N', 'KeyN', 'n', { shiftKey: true }],
    ['QWERTY', '?', 'Slash', '?', { shiftKey: true }],
    ['QWERTY', 'Enter', 'Enter', 'Enter'],
    ['QWERTY', '6', 'Numpad6', '6'],
    ['QWERTY', 'ArrowRight', 'Numpad6', 'ArrowRight'],
    ['AZERTY', 'a', 'KeyQ', 'a'],
    ['AZERTY', '-', 'Digit6', '6'],
    ['AZERTY', '6', 'Digit6', '6', { shiftKey: true }],
    ['AZERTY', '?', 'KeyM', '?', { shiftKey: true }],
    ['German', '=', 'Digit0', '=', { shiftKey: true }],
    ['Turkish F', 'ğ', 'KeyE', 'ğ'],
    ['Dvorak', ',', 'KeyW', ','],
    ['Russian', 'т', 'KeyN', 'n'],
    ['Russian', 'А', 'KeyF', 'f', { shiftKey: true }],
    ['Thai', '\u0E37', 'KeyN', 'n'],
    ['Arabic', 'لا', 'KeyB', 'b'],
    ['Greek', ';', 'KeyQ', 'q'],
    ['Hebrew', "'", 'KeyW', 'w'],
  ]) {
    it(`is ${name} for ${key} at ${code} on ${layout}`, () => {
      expect(keyName(new KeyboardEvent('keydown', { key, code, ...modifiers }))).to.equal(name);
    });
  }

  it('makes Cmd+Я an undo', () => {
    const event = new KeyboardEvent('keydown', { key: 'я', code: 'KeyZ', metaKey: true });
    expect(historyKey(event)).to.equal('undo');
  });
});

describe('a press', () => {
  it('is second only when it follows another at once, in the same spot', async () => {
    const board = await mountBoard();
    const { x, y } = pointOf(surfaceOf(board));
    await doubleClick({ x, y });
    await click({ x: x + 20, y });
    await click({ x: x + 30, y });
    afterDoubleClickTime();
    await click({ x: x + 30, y });
    expect(board.presses).to.eql(['first', 'second', 'first', 'first', 'first']);
  });

  it('by key is never second', async () => {
    const board = await mountBoard();
    await doubleClick(button(board, 'Stay'));
    await press('Enter');
    expect(board.presses).to.eql(['first', 'second', 'first']);
  });

  it('does not fall through a button that a double click took away', async () => {
    const board = await mountBoard();
    const spot = pointOf(button(board, 'Go'));
    await doubleClick(spot);
    expect(board.presses).to.eql([]);
    await click(spot);
    expect(board.presses).to.eql(['first']);
  });

  it('focuses a button in Safari too, but not one that declines', async () => {
    focusAsSafari();
    const board = await mountBoard();
    await click(button(board, 'Stay'));
    await click(button(board, 'Keypad'));
    expect(focused()).to.equal(button(board, 'Stay'));
  });
});

describe('a drag of the mouse', () => {
  it("is the widget's if it began there, and the page's if it only ends there", async () => {
    const board = await mountBoard();
    const inside = pointOf(surfaceOf(board));
    const outside = { x: inside.x, y: inside.y + 200 };
    const heard = ['pointerdown', 'mousedown', 'pointerup'].map((type) => record(document, type));
    await drag([inside, outside]);
    expect(heard.flat()).to.have.length(0);
    await drag([{ ...outside, x: 20 }, inside]);
    expect(heard.flat()).to.have.length(3);
  });
});
