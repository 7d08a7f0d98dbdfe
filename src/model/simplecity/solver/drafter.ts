import type { Board } from './board.js';
import { COSTS, EMPTY, promiseOf } from './cells.js';
import { below, pick, tolerance } from './chance.js';
import type { Steps } from './meter.js';
import { Outlook } from './outlook.js';
import { buildingIn, buildOrder, cellIn } from './plan.js';
import type { Puzzle } from './puzzle.js';
import type { Loss, Style } from './style.js';

const WORK = { trial: 300, edit: 110, refreshedHome: 15 };
/** Of all the work, the share that one draft of a big city may take. */
const MOST_WORK = 0.02;
const TRIALS = { least: 600, leastPerEdit: 8, work: 650, betweenPauses: 4096 };
/** Enough to give up the cheapest buildings for the dearest. */
const MOST_REFUNDS = 12;

const editsFrom = (old: number, code: number): number =>
  old === code ? 0 : Number(old !== EMPTY) + Number(code !== EMPTY);

/** Chooses one turn's edits, by annealing the layout against an estimate of what will come of it. */
export class Drafter {
  /** How many cells the last draft's moves name. A building in place of another counts twice. */
  edits = 0;
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  /** The board as the turn began. To go back to what stood on a cell is free, and brings its people back. */
  readonly #before: Board;
  readonly #outlook: Outlook;
  /** The cells that differ from `#before`, and each one's place in that list. */
  readonly #edited: number[] = [];
  readonly #places: Int32Array;
  /** The orders that would take back the present trial, the last first. */
  readonly #undo: number[] = [];

  constructor(puzzle: Puzzle, board: Board) {
    this.#puzzle = puzzle;
    this.#board = board;
    this.#before = puzzle.newBoard();
    this.#outlook = new Outlook(board);
    this.#places = new Int32Array(board.words.length);
  }

  /** Edits the board to make the loss small, and gives the orders that do the same. */
  *make(loss: Loss, mostEdits: number, { care, heat }: Style): Steps<number[]> {
    const { random, meter, lowestCost, city } = this.#puzzle;
    const [board, outlook] = [this.#board, this.#outlook];
    this.#before.copy(board);
    this.edits = 0;
    outlook.refresh();

    const affordable = Math.max(0, board.budget / lowestCost);
    const reach = Math.max(
      0,
      Math.min(affordable + board.homeCount / 4, mostEdits, city.size ** 2),
    );
    const buildings = Math.min(3 * board.homeCount + reach, city.size ** 2);
    const fairShare = Math.max(
      (meter.total * MOST_WORK) / TRIALS.work,
      TRIALS.leastPerEdit * reach,
    );
    const trials = TRIALS.least + Math.min(care * reach, fairShare);
    // One building among many makes little difference to a logarithm, and few trials leave no time to cool.
    const hottest = (heat * Math.min(1, trials / (100 * reach))) / (buildings + 3);
    const lossAtFirst = loss(outlook);
    let current = lossAtFirst;
    let staleness = 0;

    for (let trial = 0; trial < trials && !meter.isSpent && current > -Infinity; trial++) {
      if (trial % TRIALS.betweenPauses === 0) yield;
      meter.done += WORK.trial;
      this.#try(buildings);
      const next = this.#makeLegal(mostEdits) ? loss(outlook) : Infinity;
      const coolness = 1 - trial / trials;
      if (
        !this.#undo.length ||
        next > current + tolerance(random, hottest * coolness * coolness * coolness)
      ) {
        this.#takeBack();
        continue;
      }
      this.#undo.length = 0;
      current = next;
      if (++staleness * 8 > board.homeCount) {
        outlook.refresh();
        meter.done += WORK.refreshedHome * board.homeCount;
        current = loss(outlook);
        staleness = 0;
      }
    }

    const cells = this.#edited.splice(0);
    outlook.refresh();
    if (loss(outlook) < lossAtFirst) {
      return cells.map((cell) => buildOrder(cell, board.codeAt(cell)));
    }
    board.copy(this.#before);
    return [];
  }

  #try(buildings: number): void {
    const { random, codes } = this.#puzzle;
    const { words } = this.#board;
    const kind = random();
    let cell = this.#pickCell(buildings);
    if (kind < 0.1) return this.#change(cell, kind < 0.06 ? this.#before.codeAt(cell) : EMPTY);
    if (kind < 0.25) {
      return this.#swap(cell, kind < 0.2 ? this.#puzzle.cellNear(cell) : this.#pickCell(buildings));
    }
    const code = pick(random, codes);
    for (let tries = below(random, 4); tries > 0; tries--) {
      const other = this.#pickCell(buildings);
      if (promiseOf(words[other]!, code) > promiseOf(words[cell]!, code)) cell = other;
    }
    this.#change(cell, code);
    // A home and a clinic are each worth nothing without the other.
    if (kind > 0.85) this.#change(this.#puzzle.cellNear(cell), pick(random, codes));
  }

  #swap(a: number, b: number): void {
    const [codeOfA, codeOfB] = [this.#board.codeAt(a), this.#board.codeAt(b)];
    const mayPlace = (code: number) => code === EMPTY || this.#puzzle.codes.includes(code);
    if (!mayPlace(codeOfA) || !mayPlace(codeOfB)) return;
    this.#change(a, codeOfB);
    this.#change(b, codeOfA);
  }

  /** Gives up edits, by chance, until the rest can be paid for. */
  #makeLegal(mostEdits: number): boolean {
    const floor = Math.min(0, this.#before.budget);
    for (let refunds = 0; this.#board.budget < floor || this.edits > mostEdits; refunds++) {
      if (refunds === MOST_REFUNDS || !this.#edited.length) return false;
      const cell = pick(this.#puzzle.random, this.#edited);
      this.#change(cell, this.#before.codeAt(cell));
    }
    return true;
  }

  #pickCell(buildings: number): number {
    const puzzle = this.#puzzle;
    const { random, landmarks } = puzzle;
    const { homes, homeCount } = this.#board;
    const kind = random();
    if (kind < 0.3 && homeCount) return puzzle.cellNear(homes[below(random, homeCount)]!);
    if (kind < 0.5 && this.#edited.length) return puzzle.cellNear(pick(random, this.#edited));
    if (kind < 0.6 && landmarks.length) return pick(random, landmarks);
    return puzzle.cellAmong(buildings);
  }

  #change(cell: number, code: number): void {
    const old = this.#board.codeAt(cell);
    const isNew = code !== this.#before.codeAt(cell);
    if (code === old || (isNew && COSTS[code]! > Math.max(0, this.#before.budget))) return;
    this.#undo.push(buildOrder(cell, old));
    this.#edit(cell, code);
  }

  #takeBack(): void {
    for (let order; (order = this.#undo.pop()) !== undefined;) {
      this.#edit(cellIn(order), buildingIn(order));
    }
  }

  #edit(cell: number, code: number): void {
    const edited = this.#edited;
    const old = this.#board.codeAt(cell);
    const original = this.#before.codeAt(cell);
    this.edits += editsFrom(original, code) - editsFrom(original, old);
    if (old === original) this.#places[cell] = edited.push(cell) - 1;
    else this.#board.budget += COSTS[old]!;
    if (code === original) {
      const last = edited.pop()!;
      if (last !== cell) edited[(this.#places[last] = this.#places[cell]!)] = last;
    } else this.#board.budget -= COSTS[code]!;
    this.#outlook.place(cell, code, code === original ? this.#before.peopleAt(cell) : 0);
    this.#puzzle.meter.done += WORK.edit;
  }
}
