import type { City } from '../../../model/simplecity/city.js';
import { canvasScale } from '../../shared/size-watcher.js';
import type { Overlay } from '../../../model/simplecity/tools.js';
import type { Camera } from './camera.js';
import { CityCanvas, type Region } from './city-canvas.js';
import { looksOf } from './tiles.js';

const OVERVIEW_PIXELS = 1024;
/** In a larger city, seen whole, a sharper copy is not worth drawing thousands of cells for. */
const LARGEST_ALWAYS_SHARP = 48;
const SETTLE_MS = 140;

/**
 * Draws the city twice: whole and coarse, and sharp for the part in view. A gesture only moves the two
 * by CSS, so it costs the same for any city and never shows a blank edge. The sharp one is redrawn when
 * the camera rests. While it holds the whole city, nothing can uncover the coarse one, so that waits.
 */
export class Painter {
  readonly #overview = new CityCanvas();
  readonly #detail = new CityCanvas();
  readonly canvases = [this.#overview.canvas, this.#detail.canvas];
  readonly #camera: Camera;
  #shown?: { city: City; overlay: Overlay; looks: Uint16Array };
  #isOverviewCovered = false;
  #settleTimer?: number;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** Whether this is what it was last told to show. */
  shows(city: City, overlay: Overlay): boolean {
    return this.#shown?.city === city && this.#shown.overlay === overlay;
  }

  show(city: City, overlay: Overlay): void {
    const isOtherSize = city.size !== this.#shown?.city.size;
    this.#shown = { city, overlay, looks: looksOf(city, overlay) };
    if (isOtherSize) this.#overview.reserve(this.#overviewRegion);
    this.redraw();
  }

  redraw(): void {
    const { cell, width, height } = this.#camera;
    if (!this.#shown || !width) return;
    const { city, looks } = this.#shown;
    const ratio = canvasScale(
      Math.min(width, cell * city.size),
      Math.min(height, cell * city.size),
    );
    const isOverviewEnough = city.size > LARGEST_ALWAYS_SHARP && cell * ratio <= this.#overviewCell;
    this.#detail.canvas.hidden = isOverviewEnough;
    this.#isOverviewCovered = false;
    if (isOverviewEnough) this.#drawOverview();
    else {
      const extent = Math.round(cell * ratio * city.size);
      const region = this.#regionInView(ratio, extent);
      this.#detail.draw(looks, region);
      this.#isOverviewCovered = region.width === extent && region.height === extent;
      // What is in view is drawn, so the rest can wait until this frame is out.
      this.#later(() => this.#drawOverview());
    }
    this.#follow();
  }

  /** Call when the camera has moved. */
  move(): void {
    this.#drawOverview();
    this.#follow();
    this.#later(() => this.redraw());
  }

  stop(): void {
    clearTimeout(this.#settleTimer);
  }

  get #overviewCell(): number {
    return Math.min(96, Math.ceil(OVERVIEW_PIXELS / this.#shown!.city.size));
  }

  get #overviewRegion(): Region {
    const cell = this.#overviewCell;
    const extent = cell * this.#shown!.city.size;
    // It is mostly seen at about half its size.
    return { cell, cssCell: cell / 2, left: 0, top: 0, width: extent, height: extent };
  }

  /** `extent` is the city's side in canvas pixels, of which there are `ratio` to a CSS pixel. */
  #regionInView(ratio: number, extent: number): Region {
    const { x, y, cell, width, height } = this.#camera;
    const left = Math.max(0, Math.floor(-x * ratio));
    const top = Math.max(0, Math.floor(-y * ratio));
    return {
      cell: cell * ratio,
      cssCell: cell,
      left,
      top,
      width: Math.min(extent, Math.ceil((width - x) * ratio)) - left,
      height: Math.min(extent, Math.ceil((height - y) * ratio)) - top,
    };
  }

  #drawOverview(): void {
    if (!this.#shown || this.#isOverviewCovered) return;
    this.#overview.draw(this.#shown.looks, this.#overviewRegion);
  }

  #follow(): void {
    this.#overview.follow(this.#camera);
    this.#detail.follow(this.#camera);
  }

  #later(action: () => void): void {
    this.stop();
    this.#settleTimer = setTimeout(action, SETTLE_MS);
  }
}
