import { calculate, checked, compare } from './arithmetic.js';
import type { Dialect, Failure, Value } from './dialect.js';
import type { Node } from './parse.js';

export type Values = Readonly<Record<string, number>>;

export interface Scope {
  readonly dialect: Dialect;
  readonly values: Values;
  /** Must throw. */
  readonly fail: (failure: Failure, node: Node) => never;
  /** Hears of each part that is worked out, and so of none that is short-circuited. */
  readonly onValue?: (node: Node, value: Value) => void;
}

const orFail = (result: Value | Failure, node: Node, scope: Scope): Value =>
  typeof result === 'string' ? scope.fail(result, node) : result;

function valueOf(node: Node, scope: Scope): Value {
  const { kind, words, operands } = node;
  const word = words[0]!;
  const operand = (index: number) => evaluate(operands[index]!, scope);
  const all = () => operands.map((_, index) => operand(index));

  if (kind === 'literal') return node.value!;
  if (kind === 'variable') {
    const number = Number(scope.values[word] ?? NaN);
    if (Number.isNaN(number)) scope.fail('unset', node);
    return orFail(checked(number, number % 1 !== 0, scope.dialect), node, scope);
  }
  if (kind === 'comparison') {
    let left = operand(0);
    return words.every((operator, index) => compare(operator, left, (left = operand(index + 1))));
  }
  switch (word) {
    case '(':
      return operand(0);
    case 'not':
    case '!':
      return !operand(0);
    // Python gives back an operand, where C gives 0 or 1.
    case 'and':
      return operand(0) && operand(1);
    case 'or':
      return operand(0) || operand(1);
    case '&&':
      return !!(operand(0) && operand(1));
    case '||':
      return !!(operand(0) || operand(1));
    // Of equals the first wins, which decides between an int and a float.
    case 'min':
      return all().reduce((least, value) => (value < least ? value : least));
    case 'max':
      return all().reduce((most, value) => (value > most ? value : most));
    default:
      return orFail(calculate(word, all(), scope.dialect), node, scope);
  }
}

export function evaluate(node: Node, scope: Scope): Value {
  const value = valueOf(node, scope);
  scope.onValue?.(node, value);
  return value;
}
