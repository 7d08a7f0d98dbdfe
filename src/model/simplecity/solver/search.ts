import type { Board } from './board.js';
import { below, pick } from './chance.js';
import { laterAndLater, likeliest, nearlyMet, openTurn, sooner } from './deadlines.js';
import type { Meter, Steps } from './meter.js';
import { Misses } from './misses.js';
import { Opener } from './opener.js';
import { retime } from './plan.js';
import { HEATS, Polisher } from './polisher.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';
import { referee, type Solution } from './referee.js';
import { Sketcher, type Opening } from './sketcher.js';
import { USUAL_STYLE, vary } from './style.js';

const FIRST_ROUND_WORK = 1e7;
const ROUND_GROWTH = 1.3;
/** Shares of all the work. */
const MOST = { survey: 0.35, round: 0.04, trim: 0.02 };
/** The turns before its deadline that a plan's ending may take. */
const ENDING_TURNS = 4;
const LONG_PLAN = 180;

const nearer = (a: Attempt | undefined, b: Attempt): Attempt => (a && a.gap <= b.gap ? a : b);

/** The search for one way to meet the goal. */
class Search {
  readonly #puzzle: Puzzle;
  readonly #sketcher: Sketcher;
  readonly #polisher: Polisher;
  readonly #opener: Opener;
  readonly #scratch: Board;
  #win?: { readonly solution: Solution; readonly attempt: Attempt };
  readonly #misses = new Misses();
  /** That of the last good sketch. */
  #style = USUAL_STYLE;
  #roundWork = FIRST_ROUND_WORK;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#sketcher = new Sketcher(puzzle);
    this.#polisher = new Polisher(puzzle);
    this.#opener = new Opener(puzzle, this.#polisher);
    this.#scratch = puzzle.newBoard();
  }

  /** The soonest win so far. */
  get solution(): Solution | undefined {
    return this.#win?.solution;
  }

  /** Looks a while for a win before the turn `toBeat`. Gives false if there can be none. */
  *goOn(toBeat: number): Steps<boolean> {
    const puzzle = this.#puzzle;
    const misses = this.#misses.nearest;
    const leap = puzzle.random() < 0.4 ? nearlyMet(puzzle, misses, toBeat) : undefined;
    const turn =
      leap ?? (toBeat <= puzzle.lastTurn ? sooner(puzzle, toBeat) : likeliest(puzzle, misses));
    if (turn === undefined) return false;
    const win = this.#win;
    yield* this.#round(puzzle.aimAt(turn), this.#roundWork);
    if (this.#win === win) {
      this.#roundWork = Math.min(this.#roundWork * ROUND_GROWTH, puzzle.meter.total * MOST.round);
    }
    return true;
  }

  /** Sketches for later and later deadlines until one is met, and then bisects the last leap. */
  *survey(toBeat: number, work: number): Steps<void> {
    const puzzle = this.#puzzle;
    const end = puzzle.meter.done + work;
    const isOver = () => puzzle.meter.done > end + work / 4;
    let miss: Attempt | undefined;

    for (const turn of laterAndLater(puzzle)) {
      if (turn >= toBeat) break;
      const attempt = yield* this.#prolong(miss, turn, puzzle.meter.done < end);
      if ((yield* this.#consider(attempt)) || isOver()) break;
      miss = attempt;
    }
    while (this.#win && miss && !isOver()) {
      const middle = Math.floor((miss.deadline.turn + this.#win.solution.turn) / 2);
      const turn = openTurn(puzzle, middle, -1);
      if (turn === undefined || turn <= miss.deadline.turn) break;
      const attempt = yield* this.#prolong(miss, turn, puzzle.meter.done < end);
      if (!(yield* this.#consider(attempt))) miss = attempt;
    }
  }

  /** Plays on from a miss to a later deadline: by sketching, or where work is short, by only waiting. */
  *#prolong(miss: Attempt | undefined, turn: number, maySketch: boolean): Steps<Attempt> {
    const aim = this.#puzzle.aimAt(turn);
    if (miss && !maySketch) {
      // Its last two turns were built for the goal, so they move with the deadline.
      const plan = retime(miss.plan, turn - miss.deadline.turn, 2);
      return this.#polisher.measure(plan, aim);
    }
    const opening = miss && { ...miss, untilTurn: miss.deadline.lastBuildingTurn - 1 };
    return yield* this.#sketcher.sketch(aim, USUAL_STYLE, opening);
  }

  /** Either takes a near miss further, or starts afresh, which is worse at first but not stuck. */
  *#round(aim: Aim, work: number): Steps<void> {
    const { random } = this.#puzzle;
    const known = this.#knownFor(aim);
    const hasOpening = !!known && this.#opener.isOfUse(known, aim.deadline.lastBuildingTurn);
    if (hasOpening) yield* this.#opener.improve(work * (known.plan.length > LONG_PLAN ? 0.4 : 0.2));

    const misses = this.#misses.on(aim.deadline.turn);
    const kind = random();
    let parent: Attempt | undefined;
    if (kind < 0.2) parent = known;
    else if (kind < 0.45) parent = misses[below(random, misses.length)];
    // A long plan is slow to play out, so sketching does more for it than polishing.
    const sketchShare = (known?.plan.length ?? 0) > LONG_PLAN ? 0.7 : 0.25;
    const sketch = yield* this.#bestSketch(aim, parent, hasOpening, work * sketchShare);
    if (!sketch.gap && (yield* this.#consider(sketch))) return;

    const heat = pick(
      random,
      sketch.plan === parent?.plan || sketchShare > 0.5 ? HEATS.again : HEATS.fresh,
    );
    const polished = yield* this.#polisher.polish(sketch.plan, aim, work * (1 - sketchShare), heat);
    yield* this.#consider(sketch.gap ? nearer(sketch, polished) : polished, parent);
  }

  /** Each sketch may go on from part of the best so far, and in a style like the one that made that. */
  *#bestSketch(
    aim: Aim,
    parent: Attempt | undefined,
    hasOpening: boolean,
    work: number,
  ): Steps<Attempt> {
    const { random, meter } = this.#puzzle;
    const end = Math.min(meter.done + work, meter.total);
    let best = parent && this.#polisher.measure(parent.plan, aim);
    do {
      const style = vary(random, this.#style);
      const attempt = yield* this.#sketcher.sketch(aim, style, this.#pickOpening(best, hasOpening));
      if (!best || attempt.gap < best.gap) [best, this.#style] = [attempt, style];
    } while (meter.done < end && best.gap > 0);
    return best;
  }

  /** The best of the plans so far, once they are moved to this deadline. */
  #knownFor(aim: Aim): Attempt | undefined {
    const { turn } = aim.deadline;
    const sources = [this.#win?.attempt, ...[0, 1, -1].map((by) => this.#misses.on(turn + by)[0])];
    let best: Attempt | undefined;
    for (const source of sources) {
      if (!source) continue;
      const moved = retime(source.plan, turn - source.deadline.turn, ENDING_TURNS);
      for (const plan of [source.plan, moved]) {
        best = nearer(best, this.#polisher.measure(plan, aim));
      }
    }
    return best;
  }

  #pickOpening(best: Attempt | undefined, hasOpening: boolean): Opening | undefined {
    const { random } = this.#puzzle;
    const rich = hasOpening ? this.#opener.best : undefined;
    if (rich && (!best || random() < 0.3)) {
      return { ...rich, untilTurn: rich.deadline.turn - below(random, 2) };
    }
    if (!best || random() < 0.2) return undefined;
    const turnsBack = below(
      random,
      random() < 0.8 ? ENDING_TURNS : best.deadline.turn - this.#puzzle.city.turn,
    );
    return { ...best, untilTurn: best.deadline.lastBuildingTurn - turnsBack };
  }

  /** Keeps an attempt if it is the best of its kind, and gives whether it is a sooner win. */
  *#consider(attempt: Attempt, parent?: Attempt): Steps<boolean> {
    if (attempt.gap > 0) {
      this.#misses.add(attempt, parent);
      return false;
    }
    const solution = yield* referee(this.#puzzle, this.#scratch, attempt);
    if (!solution || solution.turn >= (this.#win?.solution.turn ?? Infinity)) return false;
    this.#win = { solution, attempt };
    return true;
  }

  /** A teacher will watch the win, so it loses the moves that do nothing. */
  *tidyWin(): Steps<Solution | undefined> {
    if (!this.#win) return undefined;
    const puzzle = this.#puzzle;
    const { solution, attempt } = this.#win;
    if (solution.turn < attempt.deadline.turn) return solution;
    const work = puzzle.meter.total * MOST.trim;
    const trimmed = yield* this.#polisher.trim(attempt, puzzle.aimAt(solution.turn), work);
    return (trimmed !== attempt && (yield* referee(puzzle, this.#scratch, trimmed))) || solution;
  }
}

/** Finds a win, and then looks for one a turn sooner, for as long as the work lasts. */
export function* searchAll(puzzles: readonly Puzzle[], meter: Meter): Steps<Solution | undefined> {
  const searches = puzzles.map((puzzle) => new Search(puzzle));
  const turnOf = ({ solution }: Search) => solution?.turn ?? Infinity;
  const toBeat = () => Math.min(...searches.map(turnOf));
  for (const search of searches) {
    yield* search.survey(toBeat(), (meter.total * MOST.survey) / searches.length);
  }
  const queue = [...searches];
  while (!meter.isSpent && queue.length) {
    const search = queue.shift()!;
    if (yield* search.goOn(toBeat())) queue.push(search);
  }
  return yield* searches.find((search) => turnOf(search) === toBeat())!.tidyWin();
}
