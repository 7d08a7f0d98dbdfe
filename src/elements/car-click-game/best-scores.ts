import type { RoundSettings } from '../../model/car-game/car-game.js';
import { Store, type StoredFormat, type StoreProblem } from '../shared/store.js';

/** The best score under each `roundName`. */
type Scores = Record<string, number>;

const FORMAT: StoredFormat<Scores> = {
  widget: 'car-click-game',
  version: 1,
  read(data) {
    const isScore = (value: number) => Number.isInteger(value) && value >= 0;
    if (data?.constructor === Object && Object.values(data as Scores).every(isScore)) {
      return data as Scores;
    }
    throw new TypeError('Not a table of scores.');
  },
};

/** Scores can be compared only between rounds of one name. */
export const roundName = (settings: RoundSettings, seed?: number): string =>
  [seed, settings.spawnInterval, settings.speed, settings.timeLimit].join();

export class BestScores {
  readonly #store: Store<Scores>;
  readonly #scores: Scores = {};

  constructor(storageKey: string) {
    this.#store = new Store(FORMAT, storageKey);
    this.#refresh();
  }

  get problem(): StoreProblem | undefined {
    return this.#store.problem;
  }

  of(round: string): number {
    return this.#scores[round] ?? 0;
  }

  /** Saves a score if it is a new best, and says whether it is. */
  record(round: string, score: number): boolean {
    if (score <= this.of(round)) return false;
    this.#refresh();
    const isBest = score > this.of(round);
    if (isBest) this.#scores[round] = score;
    this.#store.save(this.#scores);
    return isBest;
  }

  overwrite(): void {
    this.#store.overwrite(this.#scores);
  }

  /** Takes in what other tabs have saved. The higher score wins, so tabs never conflict. */
  #refresh(): void {
    for (const [round, score] of Object.entries(this.#store.load() ?? {})) {
      this.#scores[round] = Math.max(score, this.of(round));
    }
  }
}
