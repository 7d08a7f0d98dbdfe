import type { Attempt } from './puzzle.js';

const KEPT = 4;

/** The few nearest misses for each deadline. One alone would be stuck wherever it was. */
export class Misses {
  readonly #byTurn = new Map<number, Attempt[]>();

  /** The nearest first. */
  on(turn: number): readonly Attempt[] {
    return this.#byTurn.get(turn) ?? [];
  }

  /** The nearest for each deadline. */
  get nearest(): Attempt[] {
    return [...this.#byTurn.values()].map(([first]) => first!);
  }

  /** One that improves on its `parent` takes that one's place. */
  add(miss: Attempt, parent?: Attempt): void {
    const kept = this.on(miss.deadline.turn);
    if (kept.some(({ gap }) => gap === miss.gap)) return;
    if (parent && kept.includes(parent) && parent.gap < miss.gap) return;
    const all = [...kept.filter((other) => other !== parent), miss];
    this.#byTurn.set(miss.deadline.turn, all.sort((a, b) => a.gap - b.gap).slice(0, KEPT));
  }
}
