import type { LitElement } from 'lit';
import { CELL_COUNT, cellAt, SIZE } from '../../model/trux-falsy/picture.js';
import { isShortcut } from '../shared/keys.js';
import { reactive } from '../shared/reactive.js';

const cellsIn = (root: ParentNode): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>('.cell'),
];

/** The place in its board of the cell that an event is for, or -1. */
const indexOf = ({ currentTarget, target }: Event) =>
  cellsIn(currentTarget as Element).indexOf(target as HTMLElement);

/** The cell that the player points at or has reached by keyboard, the same on both boards. */
export class Cursor {
  readonly #host: LitElement;
  readonly #state: { tabStop: number; index?: number };
  #focused?: number;

  constructor(host: LitElement) {
    this.#host = host;
    this.#state = reactive(host, { tabStop: CELL_COUNT - SIZE });
  }

  /** Where Tab enters a board: at first, the origin. */
  get tabStop(): number {
    return this.#state.tabStop;
  }

  get index(): number | undefined {
    return this.#state.index;
  }

  readonly onPointerMove = (event: PointerEvent): void => {
    // A finger that is only scrolling past points at nothing; a tap gives focus.
    if (event.pointerType !== 'touch' && indexOf(event) >= 0) this.#show(indexOf(event));
  };

  readonly onPointerLeave = (): void => this.#show(this.#focused);

  readonly onFocus = (event: Event): void => {
    const cell = event.target as Element;
    // Focus alone would leave a cell under the working, which sticks to the bottom of the screen.
    if (cell.matches(':focus-visible')) cell.scrollIntoView({ block: 'nearest' });
    this.#state.index = this.#state.tabStop = this.#focused = indexOf(event);
  };

  readonly onBlur = (): void => this.#show((this.#focused = undefined));

  /** Puts the working away, since on a touch screen it lies over the message. */
  readonly leave = (): void => {
    this.#host.renderRoot.querySelector<HTMLElement>('.cell:focus')?.blur();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const index = indexOf(event);
    const { x, y } = cellAt(index);
    const step = {
      ArrowLeft: x ? -1 : 0,
      ArrowRight: x < SIZE - 1 ? 1 : 0,
      ArrowUp: y < SIZE - 1 ? -SIZE : 0,
      ArrowDown: y ? SIZE : 0,
      Home: -x,
      End: SIZE - 1 - x,
    }[event.key];
    if (step === undefined || isShortcut(event)) return;
    event.preventDefault();
    cellsIn(event.currentTarget as Element)[index + step]!.focus();
  };

  #show(index: number | undefined): void {
    this.#state.index = index;
  }
}
