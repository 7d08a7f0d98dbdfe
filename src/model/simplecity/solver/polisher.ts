import type { Board } from './board.js';
import { below, pick, roughLog, tolerance } from './chance.js';
import type { Steps } from './meter.js';
import { Mutator } from './mutator.js';
import { follow, isWait, type Plan } from './plan.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';

/** Starting temperatures, for a new plan and for one polished before. Past `SHORT_PLAN` orders they shrink. */
export const HEATS = { fresh: [0.02, 0.04, 0.08], again: [0.003, 0.01, 0.03] };
const SHORT_PLAN = 50;

const WORK = { trial: 500, order: 4 };
/** The trials that share one checkpoint, and so need not play the turns before it. */
const BATCH = 64;
/** Orders that were not reached are kept up to this many, to be bought by any money that is found. */
const SPARE_ORDERS = 12;
/** Money left over is worth a little, since a later change may spend it. */
const THRIFT = 0.01;
/** What dropping a wait may cost. Without it, the orders behind it gain from a better opening. */
const WORTH_OF_NO_WAIT = 0.02;

const thriftOf = ({ budget }: Board): number => THRIFT * roughLog(1000 + Math.max(0, budget));

/** Improves a whole plan by simulated annealing, playing each trial out exactly. */
export class Polisher {
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  readonly #checkpoint: Board;
  readonly #outcome: Board;
  readonly #mutator: Mutator;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#board = puzzle.newBoard();
    this.#checkpoint = puzzle.newBoard();
    this.#outcome = puzzle.newBoard();
    this.#mutator = new Mutator(puzzle, this.#outcome);
  }

  measure(plan: Plan, aim: Aim): Attempt {
    const { deadline } = aim;
    this.#board.copy(this.#puzzle.start);
    follow(this.#board, plan, 0, deadline);
    this.#puzzle.meter.done += WORK.trial + WORK.order * plan.length;
    return { plan, deadline, gap: this.#puzzle.shortfall(this.#board, aim) };
  }

  /** Gives the best plan that it meets in so much work, and ends at once on closing the gap. */
  *polish(first: Plan, aim: Aim, work: number, heat: number): Steps<Attempt> {
    const puzzle = this.#puzzle;
    const { random, meter, start } = puzzle;
    const [board, checkpoint, outcome] = [this.#board, this.#checkpoint, this.#outcome];
    const { deadline } = aim;
    const end = Math.min(meter.done + work, meter.total);
    let plan = yield* this.#withFewerWaits(first, aim);
    let best = this.measure(plan, aim);
    // The caller has tried this very plan, and the referee has refused it.
    if (!best.gap) best = { ...best, gap: Infinity };

    while (meter.done < end) {
      yield;
      const turns: number[] = [];
      outcome.copy(start);
      let reached = follow(outcome, plan, 0, deadline, Infinity, () => turns.push(outcome.turn));
      let current = aim.gap(outcome.figures()) - thriftOf(outcome);
      const pause = this.#pickPause(turns);
      checkpoint.copy(start);
      const from = follow(checkpoint, plan, 0, deadline, pause);
      // Few orders come early, and they matter most, so some batches keep to the first that follow.
      const span = random() < 0.5 ? Infinity : 12 + from;
      const coolness = (end - meter.done) / work;
      const temperature =
        heat * Math.min(1, SHORT_PLAN / (reached + 1)) * (0.03 + coolness * coolness);

      for (let trial = 0; trial < BATCH && meter.done < end; trial++) {
        const to = Math.min(reached, from + span);
        const changed = this.#mutator.mutate(plan, from, to, deadline.turn - pause);
        meter.done += WORK.trial + WORK.order * changed.length;
        board.copy(checkpoint);
        const place = follow(board, changed, from, deadline);
        const gap = puzzle.shortfall(board, aim);
        if (gap < best.gap) best = { plan: changed.slice(), deadline, gap };
        if (!gap) return best;
        const loss = gap - thriftOf(board);
        if (loss > current + tolerance(random, temperature)) continue;
        changed.length = Math.min(changed.length, place + SPARE_ORDERS);
        [plan, reached, current] = [changed, place, loss];
      }
    }
    return best;
  }

  /** A win without the orders that it does not need, as far as the work allows. */
  *trim(win: Attempt, aim: Aim, work: number): Steps<Attempt> {
    const { meter } = this.#puzzle;
    const end = meter.done + work;
    for (let place = win.plan.length - 1; place >= 0 && meter.done < end; place--) {
      const shorter = this.measure(without(win.plan, place), aim);
      if (!shorter.gap) win = shorter;
      yield;
    }
    return win;
  }

  *#withFewerWaits(plan: Plan, aim: Aim): Steps<Plan> {
    let { gap } = this.measure(plan, aim);
    for (let place = plan.length - 1; place >= 0 && !this.#puzzle.meter.isSpent; place--) {
      if (!isWait(plan[place]!)) continue;
      const eager = this.measure(without(plan, place), aim);
      const worth = WORTH_OF_NO_WAIT * Math.min(1, SHORT_PLAN / plan.length);
      if (eager.gap <= gap + worth) ({ plan, gap } = eager);
      yield;
    }
    return plan;
  }

  /** `turns` has the turn of each order that is carried out. */
  #pickPause(turns: readonly number[]): number {
    const { random, start } = this.#puzzle;
    if (!turns.length || random() < 0.25) return start.turn;
    return random() < 0.6
      ? pick(random, turns)
      : turns[below(random, below(random, turns.length))]!;
  }
}

const without = (plan: Plan, place: number): Plan => plan.filter((_, other) => other !== place);
