import { stepLimit } from '../history.js';
import type { Board } from './board.js';
import { Drafter } from './drafter.js';
import type { Steps } from './meter.js';
import { follow, retime, waitOrder, type Deadline, type Plan } from './plan.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';
import { lossFor, type Style } from './style.js';

/** A long game is left to run after this many turns of building, until its last few. */
const MOST_DRAFTS = 36;
const MOST_RICH_DRAFTS = 6;
const RICH = 5000;
const ENDING_TURNS = 3;
/** As `stepsOf` counts them. A replay may have only so many steps, which binds on the largest cities. */
const EDITS_PER_STEP = 5;
const STEPS_PER_DRAFT = 28;

/** The start of another plan, to go on from. */
export interface Opening extends Attempt {
  readonly untilTurn: number;
}

/** Makes a whole plan quickly, a turn at a time, on a city of any size. */
export class Sketcher {
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  readonly #drafter: Drafter;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#board = puzzle.newBoard();
    this.#drafter = new Drafter(puzzle, this.#board);
  }

  *sketch(aim: Aim, style: Style, opening?: Opening): Steps<Attempt> {
    const { start, city, lowestCost, meter } = this.#puzzle;
    const { deadline } = aim;
    const board = this.#board;
    board.copy(start);
    let plan = opening ? this.#open(opening, deadline) : [];
    let steps =
      stepLimit(city.size) - (deadline.turn - city.turn) - (2 * plan.length) / EDITS_PER_STEP;
    const endingTurn = deadline.lastBuildingTurn - ENDING_TURNS;
    let draftsLeft = MOST_DRAFTS;

    while (board.turn <= deadline.lastBuildingTurn && !meter.isSpent) {
      const chancesLeft = deadline.lastBuildingTurn - board.turn;
      const mostEdits =
        (EDITS_PER_STEP * (steps - STEPS_PER_DRAFT)) / (chancesLeft > 1 ? 8 : chancesLeft + 1);
      const orders = yield* this.#drafter.make(lossFor(board, aim, style), mostEdits, style);
      if (orders.length) {
        plan = plan.concat(waitOrder(deadline.turn - board.turn), orders);
        steps -= STEPS_PER_DRAFT + this.#drafter.edits / EDITS_PER_STEP;
      }
      if (!chancesLeft) break;
      // A city that cannot spend its money has little left to gain.
      draftsLeft -=
        board.budget > (orders.length ? RICH : RICH / 5) ? MOST_DRAFTS / MOST_RICH_DRAFTS : 1;
      board.wait(Math.max(endingTurn, board.turn + 1), draftsLeft > 0 ? lowestCost : Infinity);
    }
    if (board.turn < deadline.turn) board.wait(deadline.turn);
    return { plan, deadline, gap: this.#puzzle.shortfall(board, aim) };
  }

  /** Plays the opening, and gives its orders as they must read under the new deadline. */
  #open({ plan, deadline: old, untilTurn }: Opening, deadline: Deadline): Plan {
    const pause = Math.min(untilTurn, deadline.lastBuildingTurn);
    const reached = follow(this.#board, plan, 0, old, pause);
    return retime(plan.slice(0, reached), deadline.turn - old.turn, 0);
  }
}
