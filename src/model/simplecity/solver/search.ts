import type { Board } from './board.js';
import { below, pick } from './chance.js';
import type { Steps } from './meter.js';
import { isWait, turnsLeftIn, type Plan } from './plan.js';
import { Polisher } from './polisher.js';
import type { Aim, Attempt, Puzzle } from './puzzle.js';
import { referee, type Solution } from './referee.js';
import { Sketcher, USUAL_STYLE, vary, type Style } from './sketcher.js';

const FIRST_ROUND_WORK = 4e6;
const HEATS = [0.004, 0.01, 0.02];

/** Finds a win, and then looks for one a turn sooner, for as long as the work lasts. */
export class Search {
  readonly #puzzle: Puzzle;
  readonly #sketcher: Sketcher;
  readonly #polisher: Polisher;
  readonly #scratch: Board;
  #win?: { readonly solution: Solution; readonly plan: Plan };
  /** The nearest miss for each deadline that has been tried. */
  readonly #misses = new Map<number, Attempt>();
  #style: Style = USUAL_STYLE;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#sketcher = new Sketcher(puzzle);
    this.#polisher = new Polisher(puzzle);
    this.#scratch = puzzle.newBoard();
  }

  *run(): Steps<Solution | undefined> {
    const { meter } = this.#puzzle;
    yield* this.#survey();
    for (let work = FIRST_ROUND_WORK; !meter.isSpent;) {
      const turn = this.#pickDeadline();
      if (turn === undefined) break;
      const before = this.#win;
      yield* this.#round(turn, work);
      if (this.#win === before) work = Math.min(work * 1.4, meter.total / 8);
    }
    return this.#win?.solution;
  }

  /** Sketches for later and later deadlines, until one is met. */
  *#survey(): Steps<void> {
    const { city, lastTurn, meter } = this.#puzzle;
    for (let turns = 0; !this.#win && meter.done < meter.total / 3; turns += 1 + (turns >> 2)) {
      const turn =
        this.#openTurn(Math.min(city.turn + turns, lastTurn), 1) ?? this.#openTurn(lastTurn, -1);
      if (turn === undefined) return;
      const aim = this.#puzzle.aimAt(turn);
      yield* this.#consider(yield* this.#sketcher.sketch(aim, this.#style), aim);
      if (turn >= lastTurn || turn < city.turn + turns) return;
      turns = turn - city.turn;
    }
  }

  /** The nearest turn in one direction, this one included, that the goal does not rule out. */
  #openTurn(turn: number, step: 1 | -1): number | undefined {
    const { city, lastTurn } = this.#puzzle;
    for (; turn >= city.turn && turn <= lastTurn; turn += step) {
      if (this.#puzzle.isOpenOn(turn)) return turn;
    }
    return undefined;
  }

  #pickDeadline(): number | undefined {
    const { random, lastTurn } = this.#puzzle;
    if (this.#win) {
      // A city that swings may be able to win two turns sooner, but not one.
      const sooner = this.#openTurn(this.#win.solution.turn - 1, -1);
      return sooner !== undefined && random() < 0.1
        ? (this.#openTurn(sooner - 1, -1) ?? sooner)
        : sooner;
    }
    const turns = [...this.#misses]
      .sort(([early, a], [late, b]) => a.gap - b.gap || late - early)
      .map(([turn]) => turn);
    const kind = random();
    const turn = (kind < 0.6 ? turns[0] : kind < 0.7 ? pick(random, turns) : undefined) ?? lastTurn;
    return (random() < 0.25 ? this.#openTurn(turn - 1, -1) : undefined) ?? this.#openTurn(turn, -1);
  }

  *#round(turn: number, work: number): Steps<void> {
    const { random, meter, city } = this.#puzzle;
    const aim = this.#puzzle.aimAt(turn, random() < 0.5);
    const winBefore = this.#win;
    const known = this.#misses.get(turn)?.plan ?? this.#win?.plan;
    const isFresh = random() < 0.5;
    let best: Attempt =
      known && !isFresh ? this.#polisher.measure(known, aim) : { plan: [], gap: Infinity };
    const end = meter.done + work * 0.25;
    while (meter.done < end && best.gap > 0 && !meter.isSpent) {
      const style = vary(random, this.#style);
      const untilTurn = Math.max(city.turn, aim.deadline.lastBuildingTurn - below(random, 6));
      const opening =
        best.plan.length && random() < 0.7 ? { plan: best.plan, untilTurn } : undefined;
      const attempt = yield* this.#sketcher.sketch(aim, style, opening);
      if (attempt.gap < best.gap) [best, this.#style] = [attempt, style];
    }
    yield* this.#consider(best, aim);
    if (this.#win !== winBefore) return;
    const eager = best.plan.filter((order) => !isWait(order) || turnsLeftIn(order) < 3);
    const plan = this.#polisher.measure(eager, aim).gap < best.gap + 0.3 ? eager : best.plan;
    const heat = pick(random, HEATS) * Math.min(1, 60 / plan.length);
    const polished = yield* this.#polisher.polish(plan, aim, work * 0.75, heat);
    yield* this.#consider(polished, aim);
  }

  *#consider({ plan, gap }: Attempt, { deadline }: Aim): Steps<void> {
    if (gap > 0) {
      const miss = this.#misses.get(deadline.turn);
      if (!miss || gap < miss.gap) this.#misses.set(deadline.turn, { plan, gap });
      return;
    }
    const solution = yield* referee(this.#puzzle, this.#scratch, plan, deadline);
    if (solution && solution.turn < (this.#win?.solution.turn ?? Infinity))
      this.#win = { solution, plan };
  }
}
