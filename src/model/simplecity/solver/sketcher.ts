import type { Random } from '../../random.js';
import { stepLimit } from '../history.js';
import type { Board } from './board.js';
import { pick, roughLog } from './chance.js';
import { Draft } from './draft.js';
import type { Steps } from './meter.js';
import type { Outlook } from './outlook.js';
import { follow, waitOrder, type Plan } from './plan.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';

/** A way to play: get rich first, and turn to the goal near the deadline. */
export interface Style {
  /** What money is worth if it comes a turn later. */
  readonly patience: number;
  /** How many turns before the last chance to build it turns to the goal. */
  readonly lead: number;
  /** How much wealth, people and health still count beside the goal, until that last chance. */
  readonly greed: number;
  readonly crowding: number;
  readonly caution: number;
  /** The trials spent on each edit. */
  readonly care: number;
}

const CHOICES: { readonly [Name in keyof Style]: readonly number[] } = {
  patience: [0.55, 0.62, 0.7, 0.78, 0.86, 0.95],
  lead: [0, 1, 1, 2, 2, 3, 5, Infinity],
  greed: [0, 0.02, 0.1, 0.3, 1],
  crowding: [0, 0, 0.1, 0.3, 1, 3],
  caution: [0, 0, 0.1, 0.3, 1],
  care: [40, 100, 250],
};

export const USUAL_STYLE: Style = {
  patience: 0.7,
  lead: 1,
  greed: 0.1,
  crowding: 0.1,
  caution: 0,
  care: 40,
};

export function vary(random: Random, style: Style): Style {
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    random() < 0.35 ? pick(random, choices) : style[name as keyof Style],
  ]);
  return Object.fromEntries(entries) as Style;
}

/** A long game is left to run after this many turns of building, until its last few. */
const MOST_DRAFTS = 30;
const ENDING_TURNS = 3;
/** A replay's step pays for five cells, and to replace a building is to edit its cell twice. */
const EDITS_PER_STEP = 2.5;
const STEPS_PER_DRAFT = 28;

/** The start of another plan, to go on from. */
export interface Opening {
  readonly plan: Plan;
  readonly untilTurn: number;
}

/** Makes a whole plan quickly, a turn at a time, on a city of any size. */
export class Sketcher {
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  readonly #draft: Draft;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#board = puzzle.newBoard();
    this.#draft = new Draft(puzzle, this.#board);
  }

  *sketch(aim: Aim, style: Style, opening?: Opening): Steps<Attempt> {
    const { start, city, lowestCost, meter } = this.#puzzle;
    const { deadline } = aim;
    const board = this.#board;
    board.copy(start);
    let plan = opening
      ? opening.plan.slice(0, follow(board, opening.plan, 0, deadline, opening.untilTurn))
      : [];
    let steps = stepLimit(city.size) - (deadline.turn - city.turn) - plan.length / EDITS_PER_STEP;
    const endingTurn = deadline.lastBuildingTurn - ENDING_TURNS;

    for (let drafts = 1; board.turn <= deadline.lastBuildingTurn && !meter.isSpent; drafts++) {
      const chancesLeft = deadline.lastBuildingTurn - board.turn;
      const mostEdits = (EDITS_PER_STEP * (steps - STEPS_PER_DRAFT)) / Math.min(chancesLeft + 1, 4);
      const orders = yield* this.#draft.make(this.#lossFor(aim, style), mostEdits, style.care);
      if (orders.length) {
        plan = plan.concat(waitOrder(deadline.turn - board.turn), orders);
        steps -= STEPS_PER_DRAFT + orders.length / EDITS_PER_STEP;
      }
      if (!chancesLeft) break;
      const savings = drafts < MOST_DRAFTS ? lowestCost : Infinity;
      board.wait(Math.max(endingTurn, board.turn + 1), savings);
    }
    if (board.turn < deadline.turn) board.wait(deadline.turn);
    return { plan, gap: aim.gap(board.figures()) };
  }

  #lossFor({ deadline, gap }: Aim, style: Style): (outlook: Outlook) => number {
    const board = this.#board;
    const { patience, lead, greed, crowding, caution } = style;
    const turnsLeft = deadline.turn - board.turn;
    const chancesLeft = deadline.lastBuildingTurn - board.turn;
    // A debt must not make the logarithm fail.
    const floor = 50 - Math.min(0, board.budget);
    if (!chancesLeft) {
      // Nothing beats the goal itself, where the figures are exact.
      return (outlook) => gap(outlook.foresee(turnsLeft, patience)) || (turnsLeft ? 0 : -Infinity);
    }
    if (chancesLeft > lead) {
      return (outlook) => {
        outlook.foresee(1, patience);
        return -roughLog(outlook.wealth + floor);
      };
    }
    return (outlook) =>
      gap(outlook.foresee(turnsLeft, patience)) -
      greed * roughLog(outlook.wealth + floor) -
      crowding * roughLog(outlook.nextPopulation + 10) -
      caution * roughLog(board.health + 60);
  }
}
