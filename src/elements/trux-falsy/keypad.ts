import { html, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import { GENERATIONS } from '../../model/trux-falsy/generations.js';
import { spell } from '../../model/trux-falsy/puzzles.js';
import { iconButton } from '../shared/icons.js';
import { say } from '../shared/say.js';
import { BACKSPACE } from './art.js';

/** Rewrites the text that is left of the caret. `hasSelection` tells that a selection is going too. */
export type Rewrite = (before: string, hasSelection: boolean) => string;

/** Applies a rewrite at the caret without taking focus, which would raise the phone's own keyboard. */
export function applyRewrite(input: HTMLInputElement, rewrite: Rewrite): string {
  const { value, selectionStart: start, selectionEnd: end } = input;
  const before = rewrite(value.slice(0, start!), start !== end);
  // A box follows its caret only for typing, so measure how far along the caret will be.
  input.value = before;
  const overflow = input.scrollWidth - input.clientWidth;
  input.value += value.slice(end!);
  input.setSelectionRange(before.length, before.length);
  input.scrollLeft = overflow;
  return input.value;
}

/** What the keys write, longest first, so that Delete takes back one press. */
const LAST_PIECE = /((?:abs|min|max)\(|and|or|not|true|false|[<>=!]=|([<>&|*/])\2|\S|^)\s*$/iu;
const isValueKey = (key: string) => /^([\w()!~]|true|false)$/i.test(key);

function append(before: string, key: string): string {
  const isCall = /abs|min|max/.test(key);
  if (isValueKey(key) || isCall) return `${before}${key}${isCall ? '(' : ''}`;
  return `${before}${key === ',' || /(^|[ (])$/.test(before) ? '' : ' '}${key} `;
}

const deleteLast: Rewrite = (before, hasSelection) =>
  hasSelection ? before : before.replace(LAST_PIECE, '');

/** For a button's `mousedown`: pressing it leaves focus, and the caret, where they are. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** Keys for what has been taught so far: a phone's keyboard buries them, and covers the boards. */
export function keypad(
  { puzzle, syntax }: AnswerBox,
  onRewrite: (rewrite: Rewrite) => void,
): TemplateResult {
  const taught = GENERATIONS.slice(0, (puzzle.generation ?? Infinity) + 1);
  const operators = spell(taught.map(({ teaches }) => teaches).join(' '), syntax);
  const keys = [...'0123456789xy', ...operators.match(/\S+/g)!];
  return html`<div class="keypad" role="group" aria-label=${say(TRUX.keys)} @mousedown=${keepFocus}>
    ${keys.map(
      (key) =>
        html`<button translate="no" @click=${() => onRewrite((before) => append(before, key))}>
          ${key}
        </button>`,
    )}
    ${iconButton(TRUX.delete, BACKSPACE, () => onRewrite(deleteLast))}
  </div>`;
}
