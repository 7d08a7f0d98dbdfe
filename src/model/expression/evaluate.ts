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

function variableValue(node: Node, scope: Scope): Value {
  const number = Number(scope.values[node.words[0]!] ?? NaN);
  if (Number.isNaN(number)) scope.fail('unset', node);
  return orFail(checked(number, number % 1 !== 0, scope.dialect), node, scope);
}

/** A chain stops at its first comparison that fails. */
function holds({ words, operands }: Node, scope: Scope): boolean {
  let left = evaluate(operands[0]!, scope);
  for (let index = 0; index < words.length; index++) {
    const right = evaluate(operands[index + 1]!, scope);
    if (!compare(words[index]!, left, right)) return false;
    left = right;
  }
  return true;
}

function applied(node: Node, scope: Scope): Value {
  const word = node.words[0]!;
  const values = node.operands.map((operand) => evaluate(operand, scope));
  // Of equals the first wins, which decides between an int and a float.
  if (word === 'min') return values.reduce((least, value) => (value < least ? value : least));
  if (word === 'max') return values.reduce((most, value) => (value > most ? value : most));
  return orFail(calculate(word, values, scope.dialect), node, scope);
}

function valueOf(node: Node, scope: Scope): Value {
  const { kind, words, operands } = node;
  if (kind === 'literal') return node.value!;
  if (kind === 'variable') return variableValue(node, scope);
  if (kind === 'comparison') return holds(node, scope);
  const left = operands[0]!;
  const right = operands[1]!;
  switch (words[0]) {
    case '(':
      return evaluate(left, scope);
    case 'not':
    case '!':
      return !evaluate(left, scope);
    // Python gives back an operand, where C gives 0 or 1.
    case 'and':
      return evaluate(left, scope) && evaluate(right, scope);
    case 'or':
      return evaluate(left, scope) || evaluate(right, scope);
    case '&&':
      return !!(evaluate(left, scope) && evaluate(right, scope));
    case '||':
      return !!(evaluate(left, scope) || evaluate(right, scope));
    default:
      return applied(node, scope);
  }
}

export function evaluate(node: Node, scope: Scope): Value {
  const value = valueOf(node, scope);
  scope.onValue?.(node, value);
  return value;
}
