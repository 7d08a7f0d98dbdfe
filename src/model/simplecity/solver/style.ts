import type { Random } from '../../random.js';
import type { Board } from './board.js';
import { pick, roughLog } from './chance.js';
import { REVENUE } from './figures.js';
import type { Outlook } from './outlook.js';
import type { Aim } from './puzzle.js';

export type Loss = (outlook: Outlook) => number;

interface Habits {
  /** What money is worth if it comes a turn later. */
  readonly patience: number;
  /** What money in hand is worth beside income. */
  readonly thrift: number;
  /** How many turns before the last chance to build it turns to the goal. */
  readonly lead: number;
  /** How much wealth and health still count beside the goal, until that last chance. */
  readonly greed: number;
  readonly caution: number;
  /** The trials spent on each edit. */
  readonly care: number;
  /** How freely a draft tries what looks worse. */
  readonly heat: number;
}

/** A way to play: get rich first, and turn to the goal near the deadline. */
export interface Style extends Habits {
  /**
   * For each turn in a cycle, how far it leans to new people (above 0) or to quick money (below).
   * Good play often swings between the two, since a mine pays at once and a home a turn later.
   */
  readonly leanings: readonly number[];
}

const CHOICES: { readonly [Name in keyof Habits]: readonly number[] } = {
  patience: [0.45, 0.55, 0.65, 0.75, 0.9],
  thrift: [0.005, 0.02, 0.1, 0.3],
  lead: [0, 0, 0, 0, 1, 1, 2, 3, Infinity],
  greed: [0, 0.02, 0.1, 0.3, 1, 1],
  caution: [0, 0, 0, 0.1, 0.3, 1],
  care: [50, 120, 300, 700],
  heat: [0.5, 1.5, 3, 6],
};
const LEANINGS = [-8, -2, 0, 0, 2, 8];

export const USUAL_STYLE: Style = {
  patience: 0.55,
  thrift: 0.02,
  lead: 1,
  greed: 0.3,
  caution: 0,
  care: 50,
  heat: 1.5,
  leanings: Array<number>(6).fill(0),
};

export function vary(random: Random, style: Style): Style {
  const mayChange = (value: number, choices: readonly number[]) =>
    random() < 0.35 ? pick(random, choices) : value;
  const habits = Object.entries(CHOICES).map(
    ([name, choices]) => [name, mayChange(style[name as keyof Habits], choices)] as const,
  );
  const leanings = style.leanings.map((leaning) => mayChange(leaning, LEANINGS));
  return { ...style, ...Object.fromEntries(habits), leanings };
}

/** What this turn's edits of the board are to make small. */
export function lossFor(
  board: Board,
  { deadline, gap }: Aim,
  { patience, thrift, lead, greed, caution, leanings }: Style,
): Loss {
  const turnsLeft = deadline.turn - board.turn;
  const chancesLeft = deadline.lastBuildingTurn - board.turn;
  if (!chancesLeft) {
    // With no turn left the figures are exact, so nothing could be better than no gap.
    return (outlook) => gap(outlook.foresee(turnsLeft, patience)) || (turnsLeft ? 0 : -Infinity);
  }

  const revenueAtFirst = board.figures()[REVENUE]!;
  // Money is there to be spent, but not on nothing.
  const interest = thrift / (Math.abs(board.budget) + 5 * revenueAtFirst + 50);
  const leaning = revenueAtFirst ? leanings[Math.abs(board.turn) % leanings.length]! : 0;
  const wealthOf = ({ income, nextPopulation, revenue }: Outlook) => {
    const favorite = leaning > 0 ? nextPopulation : revenue;
    const bias = leaning && Math.abs(leaning) * roughLog(favorite + 10);
    return (roughLog(income + 1) + bias) / (1 + Math.abs(leaning)) + interest * board.budget;
  };
  if (chancesLeft > lead) {
    return (outlook) => {
      outlook.foresee(1, patience);
      return -wealthOf(outlook);
    };
  }
  return (outlook) =>
    gap(outlook.foresee(turnsLeft, patience)) -
    greed * wealthOf(outlook) -
    caution * roughLog(board.health + 60);
}
