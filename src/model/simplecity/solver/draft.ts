import type { Board } from './board.js';
import { COSTS, EMPTY } from './cells.js';
import { below, pick, tolerance } from './chance.js';
import type { Steps } from './meter.js';
import { Outlook } from './outlook.js';
import { buildOrder } from './plan.js';
import type { Puzzle } from './puzzle.js';

const WORK = { trial: 300, refreshedHome: 12 };
const TRIALS = { least: 1000, betweenPauses: 4096 };

/** Chooses one turn's edits, by annealing the layout against an estimate of what will come of it. */
export class Draft {
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  /** The board as the turn began. Going back to what stood on a cell is free, and brings its people back. */
  readonly #before: Board;
  readonly #outlook: Outlook;
  /** Every cell that has been edited, and some that have since been put back. */
  #cells: number[] = [];
  readonly #isListed: Uint8Array;
  #edits = 0;

  constructor(puzzle: Puzzle, board: Board) {
    this.#puzzle = puzzle;
    this.#board = board;
    this.#before = puzzle.newBoard();
    this.#outlook = new Outlook(board);
    this.#isListed = new Uint8Array(board.words.length);
  }

  /** Edits the board to make `loss` small, with so many trials for each edit, and gives the orders. */
  *make(loss: (outlook: Outlook) => number, mostEdits: number, care: number): Steps<number[]> {
    const { random, meter, codes, lowestCost, city } = this.#puzzle;
    const [board, outlook] = [this.#board, this.#outlook];
    this.#before.copy(board);
    this.#edits = 0;
    outlook.refresh();

    const affordable = Math.max(0, board.budget / lowestCost);
    const reach = Math.min(affordable + board.homeCount / 4, mostEdits, city.size ** 2);
    const buildings = 3 * board.homeCount + reach;
    const trials = TRIALS.least + care * reach;
    // One building among many makes little difference to a logarithm.
    const heat = 0.3 / (Math.min(buildings, city.size ** 2) + 3);
    let current = loss(outlook);
    let staleness = 0;

    for (let trial = 0; trial < trials && !meter.isSpent && current > -Infinity; trial++) {
      if (trial % TRIALS.betweenPauses === 0) yield;
      meter.done += WORK.trial;
      const first = this.#pickCell(buildings);
      const firstCode = board.codeAt(first);
      let second = first;
      let secondCode = firstCode;
      const kind = random();
      if (kind < 0.6) {
        this.#edit(
          first,
          kind < 0.08 ? this.#before.codeAt(first) : kind < 0.14 ? EMPTY : pick(random, codes),
        );
      } else {
        second =
          kind < 0.75 || !this.#cells.length
            ? this.#puzzle.cellNear(first)
            : pick(random, this.#cells);
        secondCode = board.codeAt(second);
        // Either the two change places, or one is given up to pay for the other.
        const isSwap = kind < 0.85 && codes.includes(firstCode) && codes.includes(secondCode);
        this.#edit(second, isSwap ? firstCode : this.#before.codeAt(second));
        this.#edit(
          first,
          isSwap || (kind < 0.92 && codes.includes(secondCode)) ? secondCode : pick(random, codes),
        );
      }
      const isLegal = board.budget >= Math.min(0, this.#before.budget) && this.#edits <= mostEdits;
      const next = isLegal ? loss(outlook) : Infinity;
      const coolness = 1 - trial / trials;
      if (next > current + tolerance(random, heat * coolness * coolness)) {
        this.#edit(first, firstCode);
        this.#edit(second, secondCode);
        continue;
      }
      current = next;
      this.#list(first);
      this.#list(second);
      if (++staleness * 8 > board.homeCount) {
        outlook.refresh();
        meter.done += WORK.refreshedHome * board.homeCount;
        current = loss(outlook);
        staleness = 0;
      }
    }
    return this.#takeOrders();
  }

  #pickCell(buildings: number): number {
    const puzzle = this.#puzzle;
    const { homes, homeCount } = this.#board;
    const kind = puzzle.random();
    if (kind < 0.3 && homeCount) return puzzle.cellNear(homes[below(puzzle.random, homeCount)]!);
    if (kind < 0.5 && this.#cells.length) return puzzle.cellNear(pick(puzzle.random, this.#cells));
    if (kind < 0.6 && puzzle.landmarks.length) return pick(puzzle.random, puzzle.landmarks);
    return puzzle.cellAmong(buildings);
  }

  #edit(cell: number, code: number): void {
    const old = this.#board.codeAt(cell);
    if (code === old) return;
    const original = this.#before.codeAt(cell);
    this.#board.budget +=
      (old === original ? 0 : COSTS[old]!) - (code === original ? 0 : COSTS[code]!);
    this.#edits += Number(old === original) - Number(code === original);
    this.#outlook.place(cell, code, code === original ? this.#before.peopleAt(cell) : 0);
  }

  #list(cell: number): void {
    if (this.#isListed[cell] || this.#board.codeAt(cell) === this.#before.codeAt(cell)) return;
    this.#isListed[cell] = 1;
    this.#cells.push(cell);
  }

  #takeOrders(): number[] {
    const cells = this.#cells.splice(0);
    for (const cell of cells) this.#isListed[cell] = 0;
    return cells
      .filter((cell) => this.#board.codeAt(cell) !== this.#before.codeAt(cell))
      .map((cell) => buildOrder(cell, this.#board.codeAt(cell)));
  }
}
