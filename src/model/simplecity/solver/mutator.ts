import type { Board } from './board.js';
import { EMPTY, promiseOf } from './cells.js';
import { below, pick } from './chance.js';
import {
  buildingIn,
  buildOrder,
  cellIn,
  isWait,
  turnsLeftIn,
  waitOrder,
  type Plan,
} from './plan.js';
import type { Puzzle } from './puzzle.js';

const MOST_CELLS = 10;

/** Makes small changes to plans, by chance. */
export class Mutator {
  readonly #puzzle: Puzzle;
  /** How a recent plan ended, which tells the cells that are likely to be free. */
  readonly #outcome: Board;
  #plan: number[] = [];
  #first = 0;
  #last = 0;

  constructor(puzzle: Puzzle, outcome: Board) {
    this.#puzzle = puzzle;
    this.#outcome = outcome;
  }

  /** A copy with a change or two among the places from `first` to `last`. */
  mutate(plan: Plan, first: number, last: number, turnsLeft: number): number[] {
    this.#plan = plan.slice();
    this.#first = first;
    this.#last = last;
    do this.#change(turnsLeft);
    while (this.#puzzle.random() < 0.3);
    return this.#plan;
  }

  #change(turnsLeft: number): void {
    const { random } = this.#puzzle;
    const plan = this.#plan;
    const place = this.#pickPlace();
    const order = plan[place];
    const kind = random();
    if (order === undefined || kind < 0.2) {
      const code = this.#pickCode();
      plan.splice(place, 0, buildOrder(this.#pickCell(code), code));
    } else if (kind < 0.22) {
      plan.splice(place, 0, waitOrder(below(random, Math.min(turnsLeft, random() < 0.7 ? 3 : 99))));
    } else if (kind < 0.34) {
      plan.splice(place, 1);
    } else if (kind < 0.54) {
      plan.splice(place, 1);
      const nearby = Math.max(this.#first, place - 4 + below(random, 9));
      plan.splice(random() < 0.5 ? nearby : this.#pickPlace(), 0, order);
    } else if (isWait(order)) {
      plan[place] = waitOrder(Math.max(0, turnsLeftIn(order) + (random() < 0.5 ? -1 : 1)));
    } else if (kind < 0.68) {
      const code = this.#pickCode();
      plan[place] = buildOrder(random() < 0.5 ? cellIn(order) : this.#pickCell(code), code);
    } else if (kind < 0.8) {
      plan[place] = buildOrder(this.#pickCell(buildingIn(order)), buildingIn(order));
    } else if (kind < 0.88) {
      this.#swapBuildings(place, this.#pickPlace());
    } else {
      const cell = cellIn(order);
      this.#swapCells(
        cell,
        random() < 0.5 ? this.#puzzle.cellNear(cell) : this.#pickCell(buildingIn(order)),
      );
    }
  }

  #swapBuildings(place: number, otherPlace: number): void {
    const [order, other] = [this.#plan[place]!, this.#plan[otherPlace]];
    if (other === undefined || isWait(other)) return;
    this.#plan[place] = buildOrder(cellIn(order), buildingIn(other));
    this.#plan[otherPlace] = buildOrder(cellIn(other), buildingIn(order));
  }

  /** Each cell gets all that was to be done on the other. */
  #swapCells(a: number, b: number): void {
    const plan = this.#plan;
    for (let place = this.#first; place < plan.length; place++) {
      const order = plan[place]!;
      if (cellIn(order) === a) plan[place] = buildOrder(b, buildingIn(order));
      else if (cellIn(order) === b) plan[place] = buildOrder(a, buildingIn(order));
    }
  }

  #pickPlace(): number {
    const last = Math.min(this.#last, this.#plan.length);
    return this.#first + below(this.#puzzle.random, last - this.#first + 1);
  }

  #pickCode(): number {
    const { random, codes } = this.#puzzle;
    return random() < 0.06 ? EMPTY : pick(random, codes);
  }

  /** The best of a few cells, by rule of thumb. */
  #pickCell(code: number): number {
    const { words } = this.#outcome;
    let best = this.#anyCell();
    for (let tries = below(this.#puzzle.random, MOST_CELLS); tries > 0; tries--) {
      const cell = this.#anyCell();
      if (promiseOf(words[cell]!, code) > promiseOf(words[best]!, code)) best = cell;
    }
    return best;
  }

  #anyCell(): number {
    const puzzle = this.#puzzle;
    const { random, landmarks } = puzzle;
    const kind = random();
    if (kind < 0.2 && landmarks.length) {
      const landmark = pick(random, landmarks);
      return kind < 0.08 ? landmark : puzzle.cellNear(landmark);
    }
    const order = this.#plan[below(random, this.#plan.length)];
    if (kind > 0.8 || order === undefined || isWait(order)) {
      return puzzle.cellAmong(this.#plan.length + landmarks.length);
    }
    return puzzle.cellNear(cellIn(order));
  }
}
