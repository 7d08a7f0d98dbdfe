import type { Random } from '../../random.js';
import { below } from './chance.js';
import type { Attempt, Puzzle } from './puzzle.js';

/** The nearest turn in one direction, this one included, that the goal does not rule out. */
export function openTurn(puzzle: Puzzle, turn: number, step: 1 | -1): number | undefined {
  for (; turn >= puzzle.city.turn && turn <= puzzle.lastTurn; turn += step) {
    if (puzzle.isOpenOn(turn)) return turn;
  }
  return undefined;
}

/** Each early turn, then ever fewer, and the last. */
export function* laterAndLater(puzzle: Puzzle): Generator<number> {
  const { city, lastTurn } = puzzle;
  let turn = openTurn(puzzle, city.turn, 1);
  while (turn !== undefined) {
    yield turn;
    const leap = Math.max(1, (turn - city.turn - 12) >> 1);
    turn = turn < lastTurn ? openTurn(puzzle, Math.min(turn + leap, lastTurn), 1) : undefined;
  }
}

/** Any of the turns, but the earlier in the list the likelier. */
const oneOfTheFirst = (random: Random, turns: readonly number[]): number | undefined =>
  turns[below(random, below(random, turns.length + 1))];

/** A miss this near is likely to be closed by more work. */
const NEAR_MISS = 0.2;

/** The deadline of a near miss before that turn, most often the earliest. */
export function nearlyMet(
  { random }: Puzzle,
  misses: readonly Attempt[],
  before: number,
): number | undefined {
  const turns = misses
    .filter(({ gap, deadline }) => gap < NEAR_MISS && deadline.turn < before)
    .map(({ deadline }) => deadline.turn)
    .sort((a, b) => a - b);
  return oneOfTheFirst(random, turns);
}

/** A deadline that would beat a win, if there can be one. */
export function sooner(puzzle: Puzzle, wonOn: number): number | undefined {
  const turn = openTurn(puzzle, Math.min(wonOn - 1, puzzle.lastTurn), -1);
  if (turn === undefined || puzzle.random() > 0.05) return turn;
  // A city that swings may be able to win two turns sooner, but not one.
  return openTurn(puzzle, turn - 1, -1) ?? turn;
}

/** A deadline for a first win: mostly that of the nearest miss, and of equals the latest. */
export function likeliest(puzzle: Puzzle, misses: readonly Attempt[]): number | undefined {
  const { random, lastTurn, challenge } = puzzle;
  const turns = [...misses]
    .sort((a, b) => a.gap - b.gap || b.deadline.turn - a.deadline.turn)
    .map(({ deadline }) => deadline.turn);
  const kind = random();
  let turn = lastTurn;
  if (kind < 0.75) turn = turns[0] ?? lastTurn;
  else if (kind < 0.85) turn = oneOfTheFirst(random, turns) ?? lastTurn;
  // Nothing can be built on the turn of the limit, so the one before may be the better.
  const isWorthLess = turn === challenge.turnLimit && random() < 0.15;
  return (isWorthLess ? openTurn(puzzle, turn - 1, -1) : undefined) ?? openTurn(puzzle, turn, -1);
}
