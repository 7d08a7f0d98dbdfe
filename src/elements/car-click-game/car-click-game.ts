import { html, type PropertyValues, type TemplateResult } from 'lit';
import {
  CarGame,
  DEFAULT_SETTINGS,
  type CarGamePhase,
  type ColorTally,
} from '../../model/car-game/car-game.js';
import { pointsFor, WORLD_SIZE, type Car } from '../../model/car-game/car.js';
import type { Point } from '../../model/geometry.js';
import { seededRandom } from '../../model/random.js';
import { ArcadeElement, emit } from '../shared/arcade-element.js';
import { FrameLoop } from '../shared/frame-loop.js';
import { numberSetting } from '../shared/settings.js';
import { noticeStyles, storeNotice } from '../shared/store-notice.js';
import { cornerMarks, cornerStyles, toSurface } from '../shared/surface.js';
import { theme } from '../shared/theme.js';
import { scenery } from './art.js';
import { BestScores, roundName } from './best-scores.js';
import { CarKeys, keyOf } from './car-keys.js';
import { dashboard, pausePopup, result } from './panels.js';
import { sceneStyles } from './scene-styles.js';
import { styles } from './styles.js';
import * as text from './text.js';
import { bodyRect, TrafficView, worldMatrix } from './traffic-view.js';
import type { ShownCar } from './types.js';

/** Where a wrong key shows its miss. */
const MID_STREET: Point = { x: WORLD_SIZE / 2, y: 15 };

/**
 * Cars drive down a street, and a click on one scores: the smaller the car, the more.
 *
 * @tag car-click-game
 * @fires {CarClickGameHitEvent} car-click-game-hit - A car was hit: `{ color, points, score }`.
 * @fires {CarClickGamePhaseChangeEvent} car-click-game-phase-change - The phase changed: `{ phase, score }`.
 * @csspart surface - The scene: the whole 40 × 40 world, at 4:3.
 * @csspart panel - The button and figures below the street.
 * @csspart popup - The pause pop-up.
 * @csspart result - The screen after a round.
 */
export class CarClickGame extends ArcadeElement {
  static override styles = [theme, cornerStyles, noticeStyles, sceneStyles, styles];

  static override properties = {
    seed: numberSetting('seed', undefined, 0, Number.MAX_SAFE_INTEGER),
    spawnInterval: numberSetting(
      'spawn-interval',
      DEFAULT_SETTINGS.spawnInterval,
      0.05,
      3600,
      'number',
    ),
    speed: numberSetting('speed', DEFAULT_SETTINGS.speed, 0.1, 1000, 'number'),
    timeLimit: numberSetting('time-limit', undefined, 0.1, 86400, 'number'),
    storageKey: { attribute: 'storage-key' },
  };

  /** Gives every round the same traffic. Without it, each round is new. */
  seed?: number;
  /**
   * Seconds between cars.
   * @attr spawn-interval
   */
  spawnInterval = DEFAULT_SETTINGS.spawnInterval;
  /** World units a second; the street is 40 long. */
  speed = DEFAULT_SETTINGS.speed;
  /**
   * Seconds after which a round ends by itself.
   * @attr time-limit
   */
  timeLimit?: number;
  /**
   * The name under which best scores are kept. Without it, nothing is stored.
   * @attr storage-key
   */
  storageKey?: string;

  #game!: CarGame;
  #roundName = '';
  #bestScores?: BestScores;
  #isNewBest = false;
  #announcement = '';
  #mustRefocus = false;
  readonly #loop = new FrameLoop(this, (seconds) => this.#play((game) => game.advance(seconds)));
  readonly #keys = new CarKeys(this, (letter) => {
    // The oldest car is the first to leave, should heavy traffic deal one letter twice.
    const car = this.#game.cars.find((car) => keyOf(car) === letter);
    this.#attempt(car, car ?? MID_STREET);
  });
  readonly #traffic = new TrafficView((car) => {
    if (this.#keys.areShown) this.#announce(text.newCar(car.color, keyOf(car)));
  });

  constructor() {
    super();
    this.#prepareRound();
  }

  /** Where the round stands. */
  get phase(): CarGamePhase {
    return this.#game.phase;
  }

  /** The points scored in this round. */
  get score(): number {
    return this.#game.score;
  }

  /** Hits by color, in order of first hit, such as `{ red: 2 }`. */
  get clickedColors(): ColorTally {
    return { ...this.#game.tally };
  }

  /** The cars on the street, back to front: `{ color, unit, points, bodyRect }`. */
  get cars(): ShownCar[] {
    const surface = this.#find('.surface');
    const matrix = surface && worldMatrix(surface);
    return this.#game.cars.map((car) => ({
      color: car.color,
      unit: car.unit,
      points: pointsFor(car),
      bodyRect: matrix ? bodyRect(matrix, car) : new DOMRect(),
    }));
  }

  /** Starts a round with the present settings, unless one is under way. */
  start(): void {
    if (this.phase === 'running' || this.phase === 'paused') return;
    // Settings assigned before the tag was defined take effect only in the first update.
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    this.#prepareRound();
    this.#play((game) => game.start());
  }

  /** Freezes a running round. */
  pause(): void {
    this.#play((game) => game.pause());
  }

  /** Continues a paused round. */
  resume(): void {
    this.#play((game) => game.resume());
  }

  /** Ends a running or paused round and shows its result. */
  exit(): void {
    this.#play((game) => game.exit());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('storageKey')) {
      this.#bestScores = this.storageKey ? new BestScores(this.storageKey) : undefined;
    }
    if (this.phase === 'ready') this.#prepareRound();
  }

  protected override render(): TemplateResult {
    const game = this.#game;
    const best = this.#bestScores?.of(this.#roundName);
    const record = this.#isNewBest ? text.NEW_BEST : best ? text.best(best) : '';
    return html`<div
      class="frame ${game.phase} ${this.#keys.areShown ? 'keys' : ''}"
      tabindex="-1"
      @keydown=${this.#keys}
    >
      <div class="stage">
        <div
          part="surface"
          class="surface"
          role="img"
          aria-label=${text.SCENE}
          @pointerdown=${this.#onPointerDown}
        >
          ${cornerMarks}${scenery}${this.#traffic.element}
        </div>
        ${dashboard(game, this, best)}
      </div>
      ${game.phase === 'paused' ? pausePopup(this) : ''}
      ${game.phase === 'ended' ? result(game, this, record) : ''}
      ${storeNotice(this.#bestScores?.problem, this.#overwriteScores)}
      <p class="unseen" role="status">${this.#announcement}</p>
    </div>`;
  }

  protected override updated(): void {
    if (this.#mustRefocus) {
      (this.#find('.next') ?? this.#find('button'))?.focus({ preventScroll: true });
    }
    this.#mustRefocus = false;
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>(selector);
  }

  /** A round keeps the settings that it began with, so that its score can be compared. */
  #prepareRound(): void {
    const { seed, spawnInterval, speed, timeLimit } = this;
    const settings = { spawnInterval, speed, timeLimit };
    this.#game = new CarGame(settings, seed === undefined ? Math.random : seededRandom(seed));
    this.#roundName = roundName(settings, seed);
    this.#isNewBest = false;
  }

  /** Makes a move and draws it at once, so a press is always judged against what is shown. */
  #play(move: (game: CarGame) => void): void {
    const game = this.#game;
    const { phase, secondsLeft } = game;
    move(game);
    this.#traffic.draw(game);
    if (game.secondsLeft !== secondsLeft) this.requestUpdate();
    if (game.phase === phase) return;
    this.#loop.running = game.phase === 'running';
    this.#keys.changedAt = performance.now();
    this.#mustRefocus = !!this.shadowRoot?.activeElement;
    this.requestUpdate();
    emit(this, 'car-click-game-phase-change', { phase: game.phase, score: game.score });
  }

  #attempt(car: Car | undefined, at: Point): void {
    const game = this.#game;
    const points = game.attempt(car);
    const message = car ? text.hit(car.color, points) : text.MISS;
    this.#traffic.draw(game);
    this.#traffic.addNote(car?.color ?? 'miss', message, at, game.time);
    this.#announce(message);
    if (!car) return;
    if (this.#bestScores?.record(this.#roundName, game.score)) this.#isNewBest = true;
    emit(this, 'car-click-game-hit', { color: car.color, points, score: game.score });
  }

  #announce(message: string): void {
    this.#announcement = message;
    this.requestUpdate();
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button || this.phase !== 'running') return;
    const point = toSurface(worldMatrix(event.currentTarget as Element), event);
    this.#attempt(this.#game.carAt(point), point);
  }

  readonly #overwriteScores = (): void => {
    this.#bestScores?.overwrite();
    this.#mustRefocus = true;
    this.requestUpdate();
  };
}
