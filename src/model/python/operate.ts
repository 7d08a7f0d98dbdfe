import { RUNNING } from '../../locales/en/python.js';
import { calculate } from '../expression/arithmetic.js';
import { python } from '../expression/python.js';
import { fail, lack, tooLarge } from './error.js';
import type { Run } from './run.js';
import { brief } from './show.js';
import {
  checkSize,
  isCallable,
  isInt,
  isNumeric,
  isSequence,
  itemsOf,
  refuseTypes,
  sequence,
  sizeOf,
  typeOf,
  type Sequence,
  type Value,
} from './values.js';

/** An exact power that is not of whole numbers takes as long as this many ordinary steps. */
const POWER_STEPS = 60;

export function refuseValue(word: string, value: Value): never {
  fail('ValueError', RUNNING.value({ word, value: brief(value) }));
}

const isRepeatable = (value: Value): value is string | Sequence =>
  typeof value === 'string' || isSequence(value);

/** Applies an operator to one value or two. */
export function operate(run: Run, operator: string, operands: Value[]): Value {
  if (!operands.every(isNumeric)) {
    const result = operateOnOthers(operator, operands);
    run.spend(checkSize(sizeOf(result)) * 2);
    return result;
  }
  const isSlow =
    operator === '**' && (operands.some((each) => Number(each) % 1) || Number(operands[1]) < 0);
  if (isSlow) run.spend(POWER_STEPS);
  const result = calculate(operator, operands, python);
  if (typeof result !== 'string') return result;
  if (result === 'divisionByZero') fail('ZeroDivisionError', RUNNING.zero);
  if (result === 'float') refuseTypes(operator, ...operands);
  if (result === 'negativeShift') refuseValue(operator, operands[1]!);
  return result === 'negativeRoot' ? lack('complex') : tooLarge();
}

function operateOnOthers(operator: string, operands: Value[]): Value {
  const [a = null, b = null] = operands;
  if (operator === '%' && typeof a === 'string') lack('"…" %');
  if (operator === '|' && operands.some(isCallable)) lack('type | type');
  if (operator === '+' && isRepeatable(a) && typeOf(a) === typeOf(b)) {
    return isSequence(a)
      ? sequence(a.type, [...a.items, ...(b as Sequence).items])
      : a + (b as string);
  }
  const [piece, count] = isInt(a) ? [b, a] : [a, b];
  if (operator !== '*' || !isRepeatable(piece) || !isInt(count)) refuseTypes(operator, ...operands);
  const times = sizeOf(piece) > 1 ? Math.max(0, Number(count)) : 0;
  checkSize((sizeOf(piece) - 1) * times);
  if (typeof piece === 'string') return piece.repeat(times);
  return sequence(piece.type, Array<readonly Value[]>(times).fill(piece.items).flat());
}

export function itemAt(run: Run, whole: Value, index: Value): Value {
  if (isCallable(whole)) lack(`${whole.name}[…]`);
  const items = itemsOf(run, whole);
  if (!isInt(index)) refuseTypes('[]', whole, index);
  const item = items.at(Number(index));
  return item === undefined ? fail('IndexError', RUNNING.index({ index: brief(index) })) : item;
}
