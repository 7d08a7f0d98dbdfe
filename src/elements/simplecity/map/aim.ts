import type { Point } from '../../../model/geometry.js';
import { cellsAlong, isOnGrid } from '../../../model/simplecity/grid.js';
import { feasiblePart, type Edit } from '../../../model/simplecity/moves.js';
import type { GameLink } from '../game/game-link.js';

const isSameCell = (a?: Point, b?: Point) => a?.x === b?.x && a?.y === b?.y;

/** What the player is pointing at, by pointer or by key, and what acting on it would do. */
export class Aim {
  /** The cell under the pointer or the keyboard's cursor. It may be off the grid. */
  cell?: Point;
  isByKeyboard = false;
  readonly #link: GameLink;
  #path?: Point[];

  constructor(link: GameLink) {
    this.#link = link;
  }

  get isDragging(): boolean {
    return !!this.#path;
  }

  /** The cells of the drag so far, or else the one cell; only those on the grid. */
  get cells(): Point[] {
    const size = this.#link.game.city?.size ?? 0;
    return (this.#path ?? (this.cell ? [this.cell] : [])).filter((cell) => isOnGrid(size, cell));
  }

  /** What the selected tool would do to those cells, if anything. */
  get edit(): Edit | undefined {
    const { city, tool } = this.#link.game;
    const edit =
      city && tool !== 'navigate' ? feasiblePart(city, { tool, cells: this.cells }) : undefined;
    return edit?.cells.length ? edit : undefined;
  }

  pointAt(cell: Point | undefined, isByKeyboard = false): void {
    if (isSameCell(cell, this.cell) && isByKeyboard === this.isByKeyboard) return;
    if (cell && this.#path) this.#path = this.#path.concat(cellsAlong(this.#path.at(-1)!, cell));
    this.cell = cell;
    this.isByKeyboard = isByKeyboard;
    this.#link.host.requestUpdate();
  }

  startDrag(cell: Point): void {
    this.pointAt(cell);
    this.#path = [cell];
  }

  cancel(): void {
    this.#path = undefined;
    this.cell = undefined;
    this.#link.host.requestUpdate();
  }

  /** Asks to use the selected tool on the aimed cells, as one move. */
  commit(): void {
    const { cells } = this;
    const { tool } = this.#link.game;
    this.#path = undefined;
    this.#link.host.requestUpdate();
    if (!cells[0] || tool === 'navigate') return;
    const target = { ...cells[0], ...(cells.length > 1 && { cells }) };
    if (tool === 'remove') this.#link.request('simplecity-demolish', target);
    else this.#link.request('simplecity-construct', { type: tool, ...target });
  }
}
