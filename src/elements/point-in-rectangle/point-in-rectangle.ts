import { html, type TemplateResult } from 'lit';
import type { Point } from '../../model/geometry.js';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  CENTER,
  judge,
  pointsLeft,
  snap,
  type PlacedPoint,
} from '../../model/point-board.js';
import { ArcadeElement, emit } from '../shared/arcade-element.js';
import { ARROW_STEPS, isShortcut } from '../shared/keys.js';
import { numberSetting } from '../shared/settings.js';
import { cornerMarks, cornerStyles, surfaceMatrix, toSurface } from '../shared/surface.js';
import { theme } from '../shared/theme.js';
import { boardArt } from './art.js';
import { explanation } from './explanation.js';
import { styles } from './styles.js';
import * as text from './text.js';

export type PointInRectanglePlaceEvent = CustomEvent<PlacedPoint>;

const DEFAULT_MAX_POINTS = 10;
const LONG_STEP = 5;

/**
 * A board on which each point is judged inside or outside a rectangle, with the comparisons shown.
 *
 * @tag point-in-rectangle
 * @fires {PointInRectanglePlaceEvent} point-in-rectangle-place - A point was placed: `{ x, y, inside }`.
 * @csspart surface - The board, 40 × 28 units with `y` downward.
 * @csspart panel - The comparisons, the count and Reset.
 */
export class PointInRectangle extends ArcadeElement {
  static override styles = [theme, cornerStyles, styles];

  static override properties = {
    maxPoints: numberSetting('max-points', DEFAULT_MAX_POINTS, 1, 1000),
  };

  /**
   * How many points can be placed before Reset.
   * @attr max-points
   */
  maxPoints = DEFAULT_MAX_POINTS;

  #points: PlacedPoint[] = [];
  #cursor = CENTER;
  #isCursorSpoken = false;

  /** The points placed so far, oldest first. */
  get points(): PlacedPoint[] {
    return this.#points.map((point) => ({ ...point }));
  }

  /** Removes every point. */
  reset(): void {
    this.#points = [];
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const left = pointsLeft(this.#points, this.maxPoints);
    return html`<div class="frame">
      <div
        part="surface"
        class=${left ? 'surface' : 'surface full'}
        role="application"
        tabindex="0"
        aria-label="${text.BOARD_NAME}. ${text.HOW_TO}"
        @pointermove=${this.#aim}
        @click=${this.#onClick}
        @keydown=${this.#onKeyDown}
      >
        ${cornerMarks}${boardArt(this.#points, this.#cursor)}
      </div>
      <div part="panel" class="panel">
        <div role="status">${explanation(this.#points.at(-1))}</div>
        <div class="controls">
          <p aria-live="polite">
            <b>${text.remaining(left)}</b> <small>${left ? '' : text.FULL}</small>
          </p>
          <code class="cursor" ?hidden=${!left} aria-live=${this.#isCursorSpoken ? 'polite' : 'off'}
            >${text.coordinates(this.#cursor)}</code
          >
          <button @click=${this.reset}>${text.RESET}</button>
        </div>
      </div>
    </div>`;
  }

  #moveCursor(to: Point, isSpoken: boolean): void {
    this.#cursor = snap(to);
    this.#isCursorSpoken = isSpoken;
    this.requestUpdate();
  }

  #aim(event: MouseEvent): void {
    const matrix = surfaceMatrix(event.currentTarget as Element, BOARD_WIDTH, BOARD_HEIGHT);
    this.#moveCursor(toSurface(matrix, event), false);
  }

  /** A click rather than a press, so that a swipe past the widget leaves no point. */
  #onClick(event: MouseEvent): void {
    this.#aim(event);
    this.#place();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_STEPS[event.key];
    if (isShortcut(event) || !(direction || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (direction) {
      const step = event.shiftKey ? LONG_STEP : 1;
      const { x, y } = this.#cursor;
      this.#moveCursor({ x: x + direction.x * step, y: y + direction.y * step }, true);
    } else if (!event.repeat) this.#place();
  }

  #place(): void {
    if (!pointsLeft(this.#points, this.maxPoints)) return;
    const point = judge(this.#cursor);
    this.#points.push(point);
    this.requestUpdate();
    emit(this, 'point-in-rectangle-place', { ...point });
  }
}
