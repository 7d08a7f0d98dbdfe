import { compileProgram, type Program } from '../../expression/compile.js';
import { ExpressionError } from '../../expression/error.js';
import { seededRandom } from '../../random.js';
import { kindOf } from '../buildings.js';
import type { Challenge } from '../challenge.js';
import type { City } from '../city.js';
import { stepLimit } from '../history.js';
import { Board } from './board.js';
import { below } from './chance.js';
import { COSTS, EMPTY } from './cells.js';
import { blankFigures, FIGURE_NAMES, TURN, type Figures } from './figures.js';
import { sizeOf, waysToMeet, type Gap } from './gap.js';
import type { Meter } from './meter.js';
import type { Deadline, Plan } from './plan.js';

/** A plan, and how far it falls short. */
export interface Attempt {
  readonly plan: Plan;
  readonly deadline: Deadline;
  readonly gap: number;
}

/** What a part of the search works toward. */
export interface Aim {
  readonly deadline: Deadline;
  readonly gap: Gap;
}

const WORK = { goalPart: 12, exactGoal: 20_000 };
/** For figures that close the gap, but for which the goal has no value. */
const VOID_GAP = 1;

/** A challenge and one way to meet its goal, in the form that every part of the search shares. */
export class Puzzle {
  readonly random = seededRandom(1);
  readonly start: Board;
  /** The codes of the buildings allowed. The cheap ones are there several times, to be picked more. */
  readonly codes: readonly number[];
  readonly lowestCost: number;
  /** The cells that have a building at the start. */
  readonly landmarks: number[] = [];
  /** The last turn that the limit, the goal and the longest replay allow. */
  readonly lastTurn: number;
  readonly city: City;
  readonly challenge: Challenge;
  readonly meter: Meter;
  readonly gap: Gap;
  readonly #goal: Program;
  readonly #figures = blankFigures();
  readonly #isOnGrid: Uint8Array;

  constructor(city: City, challenge: Challenge, meter: Meter, goal: Program, gap: Gap) {
    this.#goal = goal;
    this.gap = gap;
    this.city = city;
    this.challenge = challenge;
    this.meter = meter;
    this.start = this.newBoard();
    const allowed = challenge.allowed.map((type) => kindOf(type).code);
    this.lowestCost = Math.min(...allowed.map((code) => COSTS[code]!));
    this.codes = [...allowed, ...allowed.filter((code) => COSTS[code] === this.lowestCost)];
    this.lastTurn = Math.min(
      Number.MAX_SAFE_INTEGER - 1,
      challenge.turnLimit ?? Infinity,
      city.turn + stepLimit(city.size),
    );
    while (this.lastTurn >= city.turn && !this.isOpenOn(this.lastTurn)) this.lastTurn--;
    this.#isOnGrid = new Uint8Array(this.start.words.length);
    for (let x = 0; x < city.size; x++) {
      const first = this.start.cellAt({ x, y: 0 });
      this.#isOnGrid.fill(1, first, first + city.size);
    }
    for (let cell = 0; cell < this.#isOnGrid.length; cell++) {
      if (this.start.codeAt(cell) !== EMPTY) this.landmarks.push(cell);
    }
  }

  newBoard(): Board {
    return new Board(this.city, this.meter);
  }

  /** Whether the goal could hold on this turn, going by the turn alone. */
  isOpenOn(turn: number): boolean {
    this.#figures[TURN] = turn;
    return this.gap(this.#figures) < Infinity;
  }

  aimAt(turn: number): Aim {
    const isJudgedOnArrival = turn === this.challenge.turnLimit && turn > this.city.turn;
    return {
      deadline: { turn, lastBuildingTurn: isJudgedOnArrival ? turn - 1 : turn },
      gap: this.gap,
    };
  }

  /** The gap of a board at its deadline. Only Python's own arithmetic may say that there is none. */
  shortfall(board: Board, aim: Aim): number {
    const figures = board.figures();
    const gap = aim.gap(figures);
    if (gap > 0) return gap;
    this.meter.done += WORK.exactGoal;
    const values = Object.fromEntries(FIGURE_NAMES.map((name, at) => [name, figures[at]!]));
    try {
      return this.#goal.run(values) ? 0 : VOID_GAP;
    } catch (error) {
      if (error instanceof ExpressionError) return VOID_GAP;
      throw error;
    }
  }

  /** A cell a step or two away, or the same one. */
  cellNear(cell: number): number {
    const { width } = this.start;
    for (let steps = this.random() < 0.6 ? 1 : 2; steps > 0; steps--) {
      const side = below(this.random, 4);
      const next = cell + (side & 1 ? 1 : -1) * (side & 2 ? 1 : width);
      if (this.#isOnGrid[next]) cell = next;
    }
    return cell;
  }

  /** A cell of a central square with room for so many buildings, which keeps a big city's work small. */
  cellAmong(buildings: number): number {
    const { size } = this.city;
    const side = Math.min(size, 4 + Math.ceil(1.5 * Math.sqrt(buildings)));
    const margin = (size - side) >> 1;
    const [x, y] = [margin + below(this.random, side), margin + below(this.random, side)];
    return this.start.cellAt({ x, y });
  }
}

/** One for each way to meet the challenge's goal. They share the meter. */
export function puzzlesOf(city: City, challenge: Challenge, meter: Meter): Puzzle[] {
  const goal = compileProgram(challenge.goal!, { variables: FIGURE_NAMES });
  const work = WORK.goalPart * sizeOf(goal.tree);
  return waysToMeet(goal.tree).map((gap) => {
    function metered(figures: Figures): number {
      meter.done += work;
      return gap(figures);
    }
    return new Puzzle(city, challenge, meter, goal, metered);
  });
}
