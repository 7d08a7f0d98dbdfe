import type { Point } from '../../../model/geometry.js';
import { extendRun, isOnGrid } from '../../../model/simplecity/grid.js';
import { feasiblePart, type Edit } from '../../../model/simplecity/moves.js';
import { reactive } from '../../shared/reactive.js';
import type { GameLink } from '../game/game-link.js';

const isSameCell = (a?: Point, b?: Point) => a?.x === b?.x && a?.y === b?.y;

/** What the player is pointing at, by pointer or by key, and what acting on it would do. */
export class Aim {
  readonly #link: GameLink;
  readonly #state: { cell?: Point; isByKeyboard: boolean; path?: readonly Point[] };

  constructor(link: GameLink) {
    this.#link = link;
    this.#state = reactive(link.host, { isByKeyboard: false });
  }

  /** The cell under the pointer or the keyboard's cursor. It may be off the grid. */
  get cell(): Point | undefined {
    return this.#state.cell;
  }

  get isByKeyboard(): boolean {
    return this.#state.isByKeyboard;
  }

  get isDragging(): boolean {
    return !!this.#state.path;
  }

  /** The cells of the drag so far, or else the one cell; only those on the grid. */
  get cells(): Point[] {
    const size = this.#link.game.city?.size ?? 0;
    return (this.#state.path ?? (this.cell ? [this.cell] : [])).filter((cell) =>
      isOnGrid(size, cell),
    );
  }

  /** What the selected tool would do to those cells, if anything. */
  get edit(): Edit | undefined {
    const { city, tool } = this.#link.game.session;
    const edit =
      city && tool !== 'navigate' ? feasiblePart(city, { tool, cells: this.cells }) : undefined;
    return edit?.cells.length ? edit : undefined;
  }

  pointAt(cell: Point | undefined, isByKeyboard = false): void {
    if (isSameCell(cell, this.cell) && isByKeyboard === this.isByKeyboard) return;
    if (cell && this.#state.path) this.#state.path = extendRun(this.#state.path, cell);
    this.#state.cell = cell;
    this.#state.isByKeyboard = isByKeyboard;
  }

  startDrag(cell: Point): void {
    this.pointAt(cell);
    this.#state.path = [cell];
  }

  cancel(): void {
    this.#state.path = undefined;
    this.#state.cell = undefined;
  }

  /** Asks to use the selected tool on the aimed cells, as one move. */
  commit(): void {
    const { cells } = this;
    const { tool } = this.#link.game.session;
    this.#state.path = undefined;
    if (!cells[0] || tool === 'navigate') return;
    const target = { ...cells[0], ...(cells.length > 1 && { cells }) };
    if (tool === 'remove') this.#link.request('simplecity-demolish', target);
    else this.#link.request('simplecity-construct', { type: tool, ...target });
  }
}
