import { clamp, type Point } from '../../../model/geometry.js';

const MARGIN = 12;
/** The fitted city stays clear of the side menu's handle and opening zone. */
const RIGHT_MARGIN = 54;
const LARGEST_CELL = 200;
/** How much of the city a pan must leave in view. */
const KEEP_IN_VIEW = 72;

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

  get #fittedCell(): number {
    const room = Math.min(this.width - MARGIN - RIGHT_MARGIN, this.height - 2 * MARGIN);
    return clamp(room / this.#size, 0.1, LARGEST_CELL);
  }

  fit(size = this.#size): void {
    this.#size = size;
    this.cell = this.#fittedCell;
    const extent = this.cell * size;
    this.x = Math.min((this.width - extent) / 2, this.width - RIGHT_MARGIN - extent);
    this.y = (this.height - extent) / 2;
    this.#isFitted = true;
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
    const cell = clamp(
      this.cell * factor,
      this.#fittedCell / 2,
      Math.max(LARGEST_CELL, this.#fittedCell * 2),
    );
    const growth = cell / this.cell - 1;
    this.cell = cell;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  /** Pans just enough to show a cell. */
  reveal(cell: Point): void {
    const { x, y } = this.cornerOf(cell);
    const right = clamp(x, 0, this.width - RIGHT_MARGIN - this.cell + 1) - x;
    const down = clamp(y, 0, this.height - this.cell) - y;
    if (right || down) this.pan(right, down);
  }

  cornerOf({ x, y }: Point): Point {
    return { x: this.x + x * this.cell, y: this.y + y * this.cell };
  }

  /** The cell under a point, which may be off the grid. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.x) / this.cell), y: Math.floor((y - this.y) / this.cell) };
  }
}
