import { compare } from '../../expression/arithmetic.js';
import type { Node } from '../../expression/parse.js';
import { python } from '../../expression/python.js';
import { FIGURE_NAMES, type Figures } from './figures.js';

type Formula = (figures: Figures) => number;

const BIT_OPERATOR = /^([&|^]|<<|>>)$/;

/** An expression in plain floats, with NaN for no value. It is far quicker than the exact evaluator. */
export function formulaOf(node: Node): Formula {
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
  const takesIntsOnly = BIT_OPERATOR.test(word);
  return (figures) => {
    const left = a(figures);
    const right = b(figures);
    if (takesIntsOnly && !(Number.isInteger(left) && Number.isInteger(right))) return NaN;
    const result = operate(left, right);
    return typeof result === 'number' ? result : NaN;
  };
}
