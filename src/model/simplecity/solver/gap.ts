// A goal says only yes or no. A search needs to know how far off it is.
import { compare } from '../../expression/arithmetic.js';
import type { Node } from '../../expression/parse.js';
import { python } from '../../expression/python.js';
import { roughLog } from './chance.js';
import { FIGURE_NAMES, GROWTH_RATE, POPULATION, TURN, type Figures } from './figures.js';

/**
 * 0 where the goal holds, and otherwise about the logarithm of the factor by which it is missed.
 * Infinity where the turn alone rules it out. It is a guide: the verdict is always `Challenge`'s.
 */
export type Gap = (figures: Figures) => number;

type Formula = (figures: Figures) => number;
/** Given the two sides of an `or`, gives those to aim for. */
export type Chooser = (sides: readonly Node[]) => readonly Node[];

/** Added for each comparison that fails, so that one that holds is not given up for nothing. */
const MISS = 0.002;
/** For a comparison with no value, as when it divides by zero. */
const NO_VALUE = 8;
const OPPOSITES: Record<string, string> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};
const ZERO: Node = { kind: 'literal', words: ['0'], operands: [], value: 0, start: 0, end: 0 };
/** An amount that is small for each figure. The rest are counts. */
const GRAINS: Record<string, number> = {
  budget: 50,
  revenue: 10,
  population: 5,
  max_population: 50,
};
const COUNT_GRAIN = 4;

function formulaOf(node: Node): Formula {
  const { kind, words } = node;
  const word = words[0]!;
  if (kind === 'literal') {
    const value = Number(node.value);
    return () => value;
  }
  if (kind === 'variable') {
    const index = FIGURE_NAMES.indexOf(word);
    return (figures) => figures[index]!;
  }
  const parts = node.operands.map(formulaOf);
  const [a, b] = parts as [Formula, Formula];
  if (kind === 'group') return a;
  if (kind === 'comparison') {
    return (figures) =>
      Number(
        words.every((sign, at) => compare(sign, parts[at]!(figures), parts[at + 1]!(figures))),
      );
  }
  if (word === 'not') return (figures) => Number(!a(figures));
  if (word === 'and') return (figures) => a(figures) && b(figures);
  if (word === 'or') return (figures) => a(figures) || b(figures);
  if (word === 'abs') return (figures) => Math.abs(a(figures));
  if (word === 'min' || word === 'max') {
    return (figures) => Math[word](...parts.map((part) => part(figures)));
  }
  if (kind === 'prefix') {
    if (word === '+') return a;
    return word === '-' ? (figures) => -a(figures) : (figures) => -a(figures) - 1;
  }
  const operate = python.operations[word]!;
  return (figures) => {
    const result = operate(a(figures), b(figures));
    return typeof result === 'number' ? result : NaN;
  };
}

const namesIn = (node: Node): string[] =>
  node.kind === 'variable' ? [...node.words] : node.operands.flatMap(namesIn);

export const sizeOf = (node: Node): number =>
  node.operands.reduce((sum, operand) => sum + sizeOf(operand), 1);

function comparisonGap(sign: string, left: Node, right: Node): Gap {
  const [leftValue, rightValue] = [formulaOf(left), formulaOf(right)];
  const [ifLess, ifEqual, ifMore] = [-1, 0, 1].map((value) => compare(sign, value, 0));
  const names = [left, right].flatMap(namesIn).filter((name) => name !== FIGURE_NAMES[TURN]);
  const grain = Math.min(...names.map((name) => GRAINS[name] ?? COUNT_GRAIN));
  // The growth rate is a difference, so it is large or small beside the population.
  const populationShare = names.includes(FIGURE_NAMES[GROWTH_RATE]!) ? 0.7 : 0;
  const isFixed = !names.length;

  return (figures) => {
    const a = leftValue(figures);
    const b = rightValue(figures);
    if (a < b ? ifLess : a > b ? ifMore : a === b && ifEqual) return 0;
    if (isFixed) return Infinity;
    const distance = Math.abs(a - b);
    if (!Number.isFinite(distance)) return NO_VALUE;
    const nearerToZero = a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
    const scale = nearerToZero + grain + populationShare * (figures[POPULATION]! + 50);
    return MISS + roughLog(1 + distance / scale);
  };
}

const allOf = (gaps: Gap[]): Gap => gaps.reduce((a, b) => (figures) => a(figures) + b(figures));
const anyOf = (gaps: Gap[]): Gap =>
  gaps.reduce((a, b) => (figures) => Math.min(a(figures), b(figures)));

/** The gap to the expression's being true or, if it is not `wanted`, false. */
export function gapOf(node: Node, choose: Chooser = (sides) => sides, wanted = true): Gap {
  const { kind, words, operands } = node;
  const word = words[0]!;
  if (kind === 'group') return gapOf(operands[0]!, choose, wanted);
  if (word === 'not') return gapOf(operands[0]!, choose, !wanted);
  if (word === 'and' || word === 'or') {
    const gapsOf = (sides: readonly Node[]) => sides.map((side) => gapOf(side, choose, wanted));
    return (word === 'and') === wanted ? allOf(gapsOf(operands)) : anyOf(gapsOf(choose(operands)));
  }
  if (kind !== 'comparison') return comparisonGap(wanted ? '!=' : '==', node, ZERO);
  const links = words.map((sign, at) =>
    comparisonGap(wanted ? sign : OPPOSITES[sign]!, operands[at]!, operands[at + 1]!),
  );
  return wanted ? allOf(links) : anyOf(links);
}
