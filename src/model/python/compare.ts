import { LIMITS } from '../../locales/en/python.js';
import { compare } from '../expression/arithmetic.js';
import { fail } from './error.js';
import type { Run } from './run.js';
import {
  isNumeric,
  isRange,
  isSequence,
  itemsOf,
  lengthOf,
  refuseTypes,
  sizeOf,
  typeOf,
  type Value,
} from './values.js';

function isEqual(run: Run, a: Value, b: Value): boolean {
  if (isNumeric(a) && isNumeric(b)) return compare('==', a, b);
  if (typeOf(a) !== typeOf(b) || !(isSequence(a) || isRange(a))) return a === b;
  const [ours, theirs] = [itemsOf(run, a), itemsOf(run, b)];
  return ours.length === theirs.length && ours.every((item, at) => isEqual(run, item, theirs[at]!));
}

/** Whether equal numbers, strings and tuples are one object is up to the interpreter, save for small ints. */
function isSame(run: Run, a: Value, b: Value): boolean {
  const type = typeOf(a);
  if (type !== typeOf(b) || !isEqual(run, a, b)) return false;
  const isUncertain = typeof a === 'bigint' ? a < -5 || a > 256 : /float|str|tuple/.test(type);
  return isUncertain ? fail('unsupported', LIMITS.identity) : a === b;
}

function isIn(run: Run, item: Value, whole: Value): boolean {
  if (isRange(whole)) {
    if (!isNumeric(item) || Number(item) % 1) return false;
    const offset = BigInt(item) - whole.start;
    const index = offset / whole.step;
    return !(offset % whole.step) && index >= 0 && index < lengthOf(whole);
  }
  if (typeof whole !== 'string') {
    return itemsOf(run, whole).some((each) => isEqual(run, item, each));
  }
  if (typeof item !== 'string') refuseTypes('in', item, whole);
  run.spend(sizeOf(item) * sizeOf(whole));
  return whole.includes(item);
}

/** Strings and sequences go by the first items that differ, and else by their lengths. */
function isOrdered(run: Run, operator: string, a: Value, b: Value): boolean {
  if (isNumeric(a) && isNumeric(b)) return compare(operator, a, b);
  const isText = typeof a === 'string';
  if (typeOf(a) !== typeOf(b) || !(isText || isSequence(a))) refuseTypes(operator, a, b);
  const [ours, theirs] = [a, b].map((value) =>
    itemsOf(run, value).map((item) => (isText ? (item as string).codePointAt(0)! : item)),
  ) as [Value[], Value[]];
  const at = ours.findIndex((item, at) => at < theirs.length && !isEqual(run, item, theirs[at]!));
  return at < 0
    ? compare(operator, ours.length, theirs.length)
    : isOrdered(run, operator, ours[at]!, theirs[at]!);
}

/** Whether one link of a comparison holds. */
export function holds(run: Run, operator: string, a: Value, b: Value): boolean {
  if (operator[0] === '<' || operator[0] === '>') return isOrdered(run, operator, a, b);
  const isNegated = /!|not/.test(operator);
  if (operator.includes('in')) return isIn(run, a, b) !== isNegated;
  if (operator.includes('is')) return isSame(run, a, b) !== isNegated;
  return isEqual(run, a, b) !== isNegated;
}
