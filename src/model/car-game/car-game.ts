import type { Point } from '../geometry.js';
import type { Random } from '../random.js';
import {
  frontOf,
  isOnBody,
  pointsFor,
  randomCar,
  WORLD_SIZE,
  type Car,
  type CarColor,
} from './car.js';

export type CarGamePhase = 'ready' | 'running' | 'paused' | 'ended';

/** Hits by color, in order of first hit. */
export type ColorTally = Partial<Record<CarColor, number>>;

export interface RoundSettings {
  /** Seconds between cars. */
  readonly spawnInterval: number;
  /** World units a second. */
  readonly speed: number;
  /** Seconds after which the round ends by itself. */
  readonly timeLimit?: number;
}

export const DEFAULT_SETTINGS: RoundSettings = { spawnInterval: 1.2, speed: 10 };

/** Frame times that add up to a due moment can fall short of it by rounding. */
const ROUNDING_SECONDS = 1e-9;

/** One round, from Start to its end. A move that its phase does not allow changes nothing. */
export class CarGame {
  phase: CarGamePhase = 'ready';
  /** Seconds spent running. */
  time = 0;
  score = 0;
  hits = 0;
  attempts = 0;
  lastColor?: CarColor;
  readonly tally: ColorTally = {};
  readonly #settings: RoundSettings;
  readonly #random: Random;
  /** Cars as they appeared. Their places follow from the time, so the frame rate cannot matter. */
  #traffic: Car[] = [];
  #nextId = 0;

  constructor(settings: RoundSettings, random: Random) {
    if (!(settings.spawnInterval > 0)) throw new RangeError('spawnInterval must be above 0.');
    this.#settings = settings;
    this.#random = random;
  }

  /** The cars where they are now, back to front: a newer car covers an older one. */
  get cars(): Car[] {
    return this.#traffic.map((car) => this.#driven(car));
  }

  /** Whole seconds, rounded up; Infinity without a limit. */
  get secondsLeft(): number {
    const left = (this.#settings.timeLimit ?? Infinity) - this.time;
    return Math.max(Math.ceil(left - ROUNDING_SECONDS), 0);
  }

  start(): void {
    if (this.phase === 'ready') this.phase = 'running';
    this.advance(0);
  }

  pause(): void {
    if (this.phase === 'running') this.phase = 'paused';
  }

  resume(): void {
    if (this.phase === 'paused') this.phase = 'running';
  }

  exit(): void {
    if (this.phase === 'ready') return;
    this.phase = 'ended';
    this.#traffic = [];
  }

  advance(seconds: number): void {
    if (this.phase !== 'running') return;
    this.time += seconds;
    if (!this.secondsLeft) return this.exit();
    while (this.#nextId * this.#settings.spawnInterval <= this.time + ROUNDING_SECONDS) {
      this.#traffic.push(randomCar(this.#nextId++, this.#random));
    }
    this.#traffic = this.#traffic.filter((car) => frontOf(this.#driven(car)) <= WORLD_SIZE);
  }

  /** The car in front, of those whose body is at this point. */
  carAt(point: Point): Car | undefined {
    return this.cars.findLast((car) => isOnBody(point, car));
  }

  /** Takes a car and returns its points. With no car, or one that has gone, it counts a miss. */
  attempt(target: Car | undefined): number {
    if (this.phase !== 'running') return 0;
    this.attempts++;
    const car = this.#traffic.find(({ id }) => id === target?.id);
    if (!car) return 0;
    const points = pointsFor(car);
    this.#traffic = this.#traffic.filter((other) => other !== car);
    this.hits++;
    this.score += points;
    this.lastColor = car.color;
    this.tally[car.color] = (this.tally[car.color] ?? 0) + 1;
    return points;
  }

  #driven(car: Car): Car {
    const { speed, spawnInterval } = this.#settings;
    return { ...car, x: car.x + speed * (this.time - car.id * spawnInterval) };
  }
}
