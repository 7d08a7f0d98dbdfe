import type { Board } from './board.js';
import { pick, roughLog } from './chance.js';
import { BUDGET, REVENUE, type Figures } from './figures.js';
import type { Steps } from './meter.js';
import { follow } from './plan.js';
import { HEATS, type Polisher } from './polisher.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';

/** An opening ends with the turn on which a sketch has given this many orders. */
const OPENING_ORDERS = 22;

/** No wealth closes it, so the polishing never ends early. */
const povertyOf = (figures: Figures): number =>
  1000 - roughLog(Math.max(1, figures[BUDGET]! + figures[REVENUE]!));

/**
 * Works on the first turns alone, for wealth. Money multiplies each turn, so these few orders
 * settle when a long game is won, and a trial of them is far quicker than one of the whole game.
 */
export class Opener {
  best?: Attempt;
  readonly #puzzle: Puzzle;
  readonly #polisher: Polisher;
  readonly #board: Board;
  #aim?: Aim;

  constructor(puzzle: Puzzle, polisher: Polisher) {
    this.#puzzle = puzzle;
    this.#polisher = polisher;
    this.#board = puzzle.newBoard();
  }

  /** Whether the game that `sample` plays has an opening apart from the rest, before this turn. */
  isOfUse(sample: Attempt, turn: number): boolean {
    this.#aim ??= this.#aimFrom(sample);
    return !!this.#aim && this.#aim.deadline.turn < turn;
  }

  *improve(work: number): Steps<void> {
    const { random } = this.#puzzle;
    const known = random() < 0.4 ? this.best : undefined;
    const heat = pick(random, known ? HEATS.again : HEATS.fresh);
    const attempt = yield* this.#polisher.polish(known?.plan ?? [], this.#aim!, work, heat);
    if (attempt.gap < (this.best?.gap ?? Infinity)) this.best = attempt;
  }

  #aimFrom({ plan, deadline }: Attempt): Aim | undefined {
    const { start } = this.#puzzle;
    const turns: number[] = [];
    this.#board.copy(start);
    follow(this.#board, plan, 0, deadline, Infinity, () => turns.push(this.#board.turn));
    const turn = turns[OPENING_ORDERS];
    if (turn === undefined || turn < start.turn + 2) return undefined;
    return { deadline: { turn, lastBuildingTurn: turn - 1 }, gap: povertyOf };
  }
}
