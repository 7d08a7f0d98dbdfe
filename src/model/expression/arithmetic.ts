import type { Dialect, Failure, Value } from './dialect.js';
import { python } from './python.js';

const isFloat = (value: Value) => typeof value === 'number';
const isTruth = (value: Value) => typeof value === 'boolean';

/** Ints, floats and truth values compare by their exact value. */
export function compare(operator: string, a: Value, b: Value): boolean {
  if (a < b) return operator === '<' || operator === '<=' || operator === '!=';
  if (a > b) return operator === '>' || operator === '>=' || operator === '!=';
  return operator === '==' || operator === '<=' || operator === '>=';
}

/** For each comparison, the one that holds where it does not. */
export const OPPOSITES: Record<string, string> = {
  '<': '>=',
  '>': '<=',
  '<=': '>',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};

/** Making a bigint takes longer than all else in a step, and most are small. */
const SMALL_INTS = Array.from({ length: 128 }, (_, number) => BigInt(number));

/** The result as an int or a float, if the dialect can hold it. */
export function checked(
  result: number | Failure,
  asFloat: boolean,
  dialect: Dialect,
): Value | Failure {
  if (typeof result === 'string') return result;
  if (!dialect.holds(result)) return dialect.tooLarge;
  return asFloat ? result : (SMALL_INTS[result] ?? BigInt(result));
}

/** Applies `abs`, a sign, or an operator that takes two values. */
export function calculate(operator: string, operands: Value[], dialect: Dialect): Value | Failure {
  const [a, b] = operands.map(Number) as [number, number];
  const hasFloat = operands.some(isFloat);
  if (hasFloat && /[~&|^<>]/.test(operator)) return 'float';
  if (operands.length === 1) {
    const result = { '-': -a, '~': -a - 1, abs: Math.abs(a) }[operator] ?? a;
    return checked(result, hasFloat, dialect);
  }
  const result = dialect.operations[operator]!(a, b);
  // `True & True` is True, and not 1.
  if (/[&|^]/.test(operator) && operands.every(isTruth)) return !!result;
  const makesFloat = dialect === python && (operator === '/' || (operator === '**' && b < 0));
  return checked(result, hasFloat || makesFloat, dialect);
}
