import { clamp, type Point } from '../../../model/geometry.js';

const MARGIN = 12;
/** The fitted city stays clear of the side menu's handle and opening zone. */
const RIGHT_MARGIN = 54;
const LARGEST_CELL = 200;
/** How much of the city a pan must leave in view. */
const KEEP_IN_VIEW = 72;

/** How far a card reaches in from each edge of the surface, and the one cell that it must not hide. */
export interface Cover {
  readonly left?: number;
  readonly top?: number;
  readonly bottom?: number;
  readonly cell?: Point;
}

/** Where the city lies on the surface. All lengths are CSS pixels of the surface. */
export class Camera {
  /** The city's top left corner. */
  x = 0;
  y = 0;
  cell = 1;
  width = 0;
  height = 0;
  #size = 1;
  #isFitted = true;
  #cover: Cover = {};

  fit(size = this.#size): void {
    const cover = this.#cover.cell ? {} : this.#cover;
    const { left = 0, top = 0, bottom = 0 } = cover;
    this.#size = size;
    this.cell = this.fittedCell(cover);
    const extent = this.cell * size;
    this.x = Math.min((left + this.width - extent) / 2, this.width - RIGHT_MARGIN - extent);
    this.y = (top + this.height - bottom - extent) / 2;
    if (this.#cover.cell) this.reveal(this.#cover.cell);
    this.#isFitted = true;
  }

  /** The size of a cell when the whole city is in view beside a card. */
  fittedCell({ left = 0, top = 0, bottom = 0 }: Cover = {}): number {
    const across = this.width - left - MARGIN - RIGHT_MARGIN;
    const down = this.height - top - bottom - 2 * MARGIN;
    return clamp(Math.min(across, down) / this.#size, 0.1, LARGEST_CELL);
  }

  /** Brings the cover's cell, or else a fitted city, out from under a card. */
  avoid(cover: Cover): void {
    this.#cover = cover;
    if (this.#isFitted) this.fit();
    else if (cover.cell) this.reveal(cover.cell);
  }

  /** Keeps the middle of the view, or the fit if the player has not moved it. */
  resize(width: number, height: number): void {
    const [wider, taller] = [width - this.width, height - this.height];
    [this.width, this.height] = [width, height];
    if (this.#isFitted) this.fit();
    else this.pan(wider / 2, taller / 2);
  }

  pan(right: number, down: number): void {
    const extent = this.cell * this.#size;
    const kept = Math.min(KEEP_IN_VIEW, extent);
    this.x = clamp(this.x + right, kept - extent, this.width - kept);
    this.y = clamp(this.y + down, kept - extent, this.height - kept);
    this.#isFitted = false;
  }

  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fitted = this.fittedCell();
    const smallest = Math.min(fitted / 2, this.cell);
    const cell = clamp(this.cell * factor, smallest, Math.max(LARGEST_CELL, fitted * 2));
    const growth = cell / this.cell - 1;
    this.cell = cell;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  /** Pans just enough to show a cell. The player has not chosen this view, so a fit still holds. */
  reveal(cell: Point): void {
    const { x, y } = this.cornerOf(cell);
    const { left = 0, top = 0, bottom = 0 } = this.#cover;
    const right = clamp(x, left, this.width - RIGHT_MARGIN - this.cell + 1) - x;
    const down = clamp(y, top, this.height - bottom - this.cell) - y;
    const wasFitted = this.#isFitted;
    if (right || down) this.pan(right, down);
    this.#isFitted = wasFitted;
  }

  cornerOf({ x, y }: Point): Point {
    return { x: this.x + x * this.cell, y: this.y + y * this.cell };
  }

  /** The cell under a point, which may be off the grid. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.x) / this.cell), y: Math.floor((y - this.y) / this.cell) };
  }
}
