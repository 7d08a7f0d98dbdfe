// A goal says only yes or no. A search needs to know how far off it is.
import { compare, OPPOSITES } from '../../expression/arithmetic.js';
import type { Node } from '../../expression/parse.js';
import { roughLog } from './chance.js';
import { FIGURE_NAMES, GROWTH_RATE, POPULATION, TURN, type Figures } from './figures.js';
import { formulaOf } from './formula.js';

/**
 * 0 where the goal holds, and otherwise about the logarithm of the factor by which it is missed.
 * Infinity where the turn alone rules it out. It is a guide: the verdict is always `Challenge`'s.
 */
export type Gap = (figures: Figures) => number;

/** Added for each comparison that fails, so that one that holds is not given up for nothing. */
const MISS = 0.002;
/** Draws an equality on through its last digits, which as a share of the whole are nothing. */
const EXACTNESS = 0.03;
/** For a comparison with no value, as when it divides by zero. */
const NO_VALUE = 8;
const ZERO: Node = { kind: 'literal', words: ['0'], operands: [], value: 0, start: 0, end: 0 };
/** An amount that is small for each figure. The rest are counts. */
const GRAINS: Record<string, number> = {
  budget: 50,
  revenue: 10,
  population: 5,
  max_population: 50,
};
const COUNT_GRAIN = 4;

const namesIn = (node: Node): string[] =>
  node.kind === 'variable' ? [...node.words] : node.operands.flatMap(namesIn);

export const sizeOf = (node: Node): number =>
  node.operands.reduce((size, operand) => size + sizeOf(operand), 1);

function comparisonGap(sign: string, left: Node, right: Node): Gap {
  const [leftValue, rightValue] = [formulaOf(left), formulaOf(right)];
  const [ifLess, ifEqual, ifMore] = [-1, 0, 1].map((value) => compare(sign, value, 0));
  const names = [left, right].flatMap(namesIn).filter((name) => name !== FIGURE_NAMES[TURN]);
  const grain = Math.min(...names.map((name) => GRAINS[name] ?? COUNT_GRAIN));
  // The growth rate is a difference, so it is large or small beside the population.
  const populationShare = names.includes(FIGURE_NAMES[GROWTH_RATE]!) ? 0.7 : 0;
  const exactness = sign === '==' ? EXACTNESS : 0;
  const isFixed = !names.length;

  return (figures) => {
    const a = leftValue(figures);
    const b = rightValue(figures);
    if ((ifLess && a < b) || (ifMore && a > b) || (ifEqual && a === b)) return 0;
    if (isFixed) return Infinity;
    const distance = Math.abs(a - b);
    if (!Number.isFinite(distance)) return NO_VALUE;
    const nearerToZero = a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
    const scale = nearerToZero + grain + populationShare * (figures[POPULATION]! + 50);
    return MISS + roughLog(1 + distance / scale) + exactness * roughLog(1 + distance);
  };
}

const sum =
  (a: Gap, b: Gap): Gap =>
  (figures) =>
    a(figures) + b(figures);
const least =
  (a: Gap, b: Gap): Gap =>
  (figures) =>
    Math.min(a(figures), b(figures));

/** A part of a goal: its whole gap, and a gap for each way to meet it. */
interface Part {
  readonly whole: Gap;
  readonly ways: readonly Gap[];
}

const MOST_WAYS = 6;

const partWith = (whole: Gap, ways = [whole]): Part => ({
  whole,
  ways: ways.length > MOST_WAYS ? [whole] : ways,
});

const both = (a: Part, b: Part): Part =>
  partWith(
    sum(a.whole, b.whole),
    a.ways.flatMap((way) => b.ways.map((other) => sum(way, other))),
  );

const either = (a: Part, b: Part): Part =>
  partWith(least(a.whole, b.whole), [...a.ways, ...b.ways]);

/** The gaps to the expression's being true or, if it is not `wanted`, false. */
function partOf(node: Node, wanted: boolean): Part {
  const { kind, words, operands } = node;
  const word = words[0]!;
  if (kind === 'group') return partOf(operands[0]!, wanted);
  if (word === 'not') return partOf(operands[0]!, !wanted);
  if (word === 'and' || word === 'or') {
    const sides = operands.map((side) => partOf(side, wanted));
    return sides.reduce((word === 'and') === wanted ? both : either);
  }
  if (kind !== 'comparison') return partWith(comparisonGap(wanted ? '!=' : '==', node, ZERO));
  const links = words.map((sign, at) =>
    partWith(comparisonGap(wanted ? sign : OPPOSITES[sign]!, operands[at]!, operands[at + 1]!)),
  );
  return links.reduce(wanted ? both : either);
}

/** A gap for each side of each `or`. They are searched apart, as the nearest may be out of reach. */
export const waysToMeet = (goal: Node): readonly Gap[] => partOf(goal, true).ways;
