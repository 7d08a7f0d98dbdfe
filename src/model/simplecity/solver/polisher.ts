import type { Board } from './board.js';
import { below, roughLog, tolerance } from './chance.js';
import type { Steps } from './meter.js';
import { Mutator } from './mutation.js';
import { follow, type Plan } from './plan.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';

const WORK = { trial: 500, order: 4 };
/** The trials that share one checkpoint, and so need not play the turns before it. */
const BATCH = 48;
/** Orders that were not reached are kept up to this many, to be bought by any money that is found. */
const SPARE_ORDERS = 12;
/** Money left over is worth a little, since a later change may spend it. */
const THRIFT = 0.01;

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

  measure(plan: Plan, { deadline, gap }: Aim): Attempt {
    this.#board.copy(this.#puzzle.start);
    follow(this.#board, plan, 0, deadline);
    return { plan, gap: gap(this.#board.figures()) };
  }

  /** Gives the best plan that it meets in so much work, and ends at once on closing the gap. */
  *polish(plan: Plan, aim: Aim, work: number, heat: number): Steps<Attempt> {
    const { random, meter, start } = this.#puzzle;
    const [board, checkpoint, outcome] = [this.#board, this.#checkpoint, this.#outcome];
    const { deadline, gap } = aim;
    const end = Math.min(meter.done + work, meter.total);
    let best: Attempt = { plan, gap: Infinity };

    while (meter.done < end) {
      yield;
      const coolness = (end - meter.done) / work;
      const temperature = heat * (0.03 + coolness * coolness);
      const turnsLeft = this.#pickTurnsLeft(aim);
      checkpoint.copy(start);
      const first = follow(checkpoint, plan, 0, deadline, deadline.turn - turnsLeft);
      outcome.copy(checkpoint);
      let reached = follow(outcome, plan, first, deadline);
      let current = gap(outcome.figures()) - thriftOf(outcome);

      for (let trial = 0; trial < BATCH && meter.done < end; trial++) {
        const changed = this.#mutator.mutate(plan, first, reached, turnsLeft);
        meter.done += WORK.trial + WORK.order * changed.length;
        board.copy(checkpoint);
        const place = follow(board, changed, first, deadline);
        const shortfall = gap(board.figures());
        if (shortfall < best.gap) best = { plan: changed, gap: shortfall };
        if (!shortfall) return best;
        const loss = shortfall - thriftOf(board);
        if (loss > current + tolerance(random, temperature)) continue;
        changed.length = Math.min(changed.length, place + SPARE_ORDERS);
        [plan, reached, current] = [changed, place, loss];
      }
    }
    return best;
  }

  /** Most of a plan's orders are in its last turns. */
  #pickTurnsLeft({ deadline }: Aim): number {
    const { random, start } = this.#puzzle;
    const all = deadline.turn - start.turn;
    if (random() < 0.35) return all;
    return Math.min(all, deadline.turn - deadline.lastBuildingTurn + below(random, 4));
  }
}

const thriftOf = ({ budget }: Board): number => THRIFT * roughLog(1000 + Math.max(0, budget));
