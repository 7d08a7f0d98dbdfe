import { html, type TemplateResult } from 'lit';
import { POINTS } from '../../locales/en/point-in-rectangle.js';
import type { Point } from '../../model/geometry.js';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  CENTER,
  snap,
  type PlacedPoint,
} from '../../model/point-board/board.js';
import { PointSession } from '../../model/point-board/session.js';
import { POINT_SETTINGS } from '../../model/point-board/settings.js';
import { emit } from '../shared/events.js';
import { ARROW_STEPS, isShortcut } from '../shared/keys.js';
import { reactive } from '../shared/reactive.js';
import { say } from '../shared/say.js';
import { stepper, stepperStyles } from '../shared/stepper.js';
import { cornerMarks, cornerStyles, surfaceMatrix, toSurface } from '../shared/surface.js';
import { theme } from '../shared/theme.js';
import { WidgetElement } from '../shared/widget-element.js';
import { boardArt } from './art.js';
import { coordinates, explanation } from './explanation.js';
import { styles } from './styles.js';

export type PointInRectanglePlaceEvent = CustomEvent<PlacedPoint>;

const LONG_STEP = 5;

/**
 * A board on which each point is judged inside or outside a rectangle, with the comparisons shown.
 *
 * @tag point-in-rectangle
 * @fires {PointInRectanglePlaceEvent} point-in-rectangle-place - A point was placed: `{ x, y, inside }`.
 * @csspart surface - The board, 40 × 28 units with `y` downward.
 * @csspart panel - The comparisons, the count and Reset.
 */
export class PointInRectangle extends WidgetElement {
  static override styles = [theme, cornerStyles, stepperStyles, styles];
  static override properties = POINT_SETTINGS;

  /** How many points can be placed before Reset. */
  declare maxPoints: number;

  /** @internal */
  protected readonly session = new PointSession();

  readonly #cursor = reactive(this, { ...CENTER, isSpoken: false });
  /** How far a reviewer has stepped into which points. */
  readonly #review = reactive(this, { points: this.session.points, count: 0 });

  /** The points placed so far, oldest first. */
  get points(): PlacedPoint[] {
    return this.session.points.map((point) => ({ ...point }));
  }

  /** Removes every point. */
  reset(): void {
    this.play(() => this.session.reset());
  }

  /** @internal */
  protected configure(): void {
    this.session.configure(this);
  }

  protected override render(): TemplateResult {
    const { points, left } = this.session;
    const isStepping = this.review && this.#review.points === points;
    const shown = isStepping ? points.slice(0, this.#review.count) : points;
    const stepTo = (count: number) => Object.assign(this.#review, { points, count });
    return html`<div class="frame" ?inert=${this.isDisabled}>
      <div
        part="surface"
        class=${left && !this.review ? 'surface' : 'surface full'}
        role="application"
        tabindex="0"
        aria-label=${say(POINTS.board)}
        @pointermove=${this.#aim}
        @click=${this.#onClick}
        @keydown=${this.#onKeyDown}
      >
        ${cornerMarks}${boardArt(shown, this.#cursor)}
      </div>
      <div part="panel" class="panel">
        <div role="status">${explanation(shown.at(-1))}</div>
        ${this.review ? stepper(POINTS.step, shown.length, points.length, stepTo) : this.#controls(left)}
      </div>
    </div>`;
  }

  #controls(left: number): TemplateResult {
    return html`<div class="controls">
      <p aria-live="polite">
        <b>${say(POINTS.left({ count: left }))}</b> <small>${left ? '' : say(POINTS.full)}</small>
      </p>
      <code class="cursor" ?hidden=${!left} aria-live=${this.#cursor.isSpoken ? 'polite' : 'off'}
        >${coordinates(this.#cursor)}</code
      >
      <button @click=${this.reset}>${say(POINTS.reset)}</button>
    </div>`;
  }

  #moveCursor(to: Point, isSpoken: boolean): void {
    Object.assign(this.#cursor, snap(to), { isSpoken });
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
    const point = this.play(() => this.session.place(this.#cursor));
    if (point) emit(this, 'point-in-rectangle-place', { ...point });
  }
}
