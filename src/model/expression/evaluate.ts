import type { Dialect, Failure, Value } from './dialect.js';
import type { Node } from './parse.js';
import { python } from './python.js';

export type Values = Readonly<Record<string, number>>;

export interface Scope {
  readonly dialect: Dialect;
  readonly values: Values;
  /** Must throw. */
  readonly fail: (failure: Failure, node: Node) => never;
  /** Hears of each part that is worked out, and so of none that is short-circuited. */
  readonly onValue?: (node: Node, value: Value) => void;
}

const isFloat = (value: Value) => typeof value === 'number';

/** Each comparison's symbols name the orders for which it holds. */
function compare(operator: string, a: Value, b: Value): boolean {
  const order = a < b ? '<' : a > b ? '>' : '=';
  return operator === '!=' ? order !== '=' : operator.includes(order);
}

function checked(result: number | Failure, asFloat: boolean, node: Node, scope: Scope): Value {
  if (typeof result === 'string') scope.fail(result, node);
  if (!scope.dialect.holds(result)) scope.fail(scope.dialect.tooLarge, node);
  return asFloat ? result : BigInt(result);
}

function calculate(node: Node, operands: Value[], scope: Scope): Value {
  const operator = node.words[0]!;
  const [a, b] = operands.map(Number) as [number, number];
  const hasFloat = operands.some(isFloat);
  if (hasFloat && /[~&|^<>]/.test(operator)) scope.fail('float', node);
  if (operands.length === 1) {
    const result = { '-': -a, '~': -a - 1, abs: Math.abs(a) }[operator] ?? a;
    return checked(result, hasFloat, node, scope);
  }
  const result = scope.dialect.operations[operator]!(a, b);
  if (/[&|^]/.test(operator) && operands.every((value) => value === !!value)) return !!result;
  const makesFloat = scope.dialect === python && (operator === '/' || (operator === '**' && b < 0));
  return checked(result, hasFloat || makesFloat, node, scope);
}

function valueOf(node: Node, scope: Scope): Value {
  const { kind, words, operands } = node;
  const word = words[0]!;
  const operand = (index: number) => evaluate(operands[index]!, scope);
  const all = () => operands.map((_, index) => operand(index));

  if (kind === 'literal') return node.value!;
  if (kind === 'variable') {
    const number = Number(scope.values[word] ?? NaN);
    if (Number.isNaN(number)) scope.fail('unset', node);
    return checked(number, number % 1 !== 0, node, scope);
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
      return calculate(node, all(), scope);
  }
}

export function evaluate(node: Node, scope: Scope): Value {
  const value = valueOf(node, scope);
  scope.onValue?.(node, value);
  return value;
}
