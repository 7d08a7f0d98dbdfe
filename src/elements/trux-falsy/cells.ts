import { directive, Directive } from 'lit/directive.js';
import { CELLS } from '../../locales/en/trux-falsy.js';
import type { Mismatch } from '../../model/trux-falsy/attempt.js';
import { cellAt, SIZE, type Picture } from '../../model/trux-falsy/picture.js';
import { say } from '../shared/say.js';
import type { Cursor } from './cursor.js';
import { cellName } from './wording.js';

function set(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function group(role: string, children: Node[] = []): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.append(...children);
  return element;
}

/** The rows of a board. They are plain DOM, since a template for each cell makes the game slow to open. */
class Cells extends Directive {
  readonly #cells = Array.from({ length: SIZE ** 2 }, () => group('gridcell'));
  readonly #rows = Array.from({ length: SIZE }, (_, row) =>
    group('row', this.#cells.slice(row * SIZE, (row + 1) * SIZE)),
  );

  render(cursor: Cursor, picture?: Picture, marks?: readonly Mismatch[]): HTMLElement[] {
    this.#cells.forEach((cell, index) => {
      const place = cellAt(index);
      const state = marks?.[index] || (picture?.[index] ? 'filled' : 'empty');
      set(cell, 'class', `cell ${state}${index === cursor.index ? ' current' : ''}`);
      set(cell, 'tabindex', index === cursor.tabStop ? '0' : '-1');
      set(cell, 'aria-label', say(CELLS[state]({ cell: cellName(place) })));
      // Styles shade and time a tile by its distance from the origin.
      if (state === 'filled') cell.style.setProperty('--distance', `${place.x + place.y}`);
    });
    return this.#rows;
  }
}

export const cells = directive(Cells);
