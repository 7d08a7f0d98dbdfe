// What `int`, `float` and `round` make of a value.
import { python } from '../expression/python.js';
import { lack, tooLarge } from './error.js';
import { readDecimal } from './literals.js';
import { refuseValue } from './operate.js';
import { show } from './show.js';
import { isInt, isNumeric, refuseTypes, type Value } from './values.js';

/** The number in an argument of the function with this name. */
export const numberIn = (name: string, value: Value): number =>
  isNumeric(value) ? Number(value) : refuseTypes(name, value);

/** Takes a number, or one that is written in a string. */
export function convert(name: 'int' | 'float', value: Value): number {
  if (typeof value !== 'string') return numberIn(name, value);
  // Python also reads other scripts' digits, and floats that are no numbers.
  if (/[^\t\n -~]/.test(value) || (name === 'float' && /inf|nan/i.test(value))) {
    lack(`${name}(${show(value)})`);
  }
  const number = name === 'int' && /[.e]/i.test(value) ? NaN : readDecimal(value.trim());
  if (Number.isNaN(number)) refuseValue(name, value);
  return python.holds(number) ? number : tooLarge();
}

/** A tie goes to the even digit, where `toFixed` would go away from zero. */
function roundTo(number: number, places: number): number {
  const isTie = Math.abs((number * 2 ** (places + 1)) % 2) === 1;
  const rounded = number.toFixed(places);
  const isOdd = /[13579]$/.test(rounded);
  return number && Number(isTie && isOdd ? number.toFixed(places + 1).slice(0, -1) : rounded);
}

export function round(value: Value, places: Value = null): Value {
  const number = numberIn('round', value);
  if (places === null) return BigInt(roundTo(number, 0));
  if (!isInt(places)) refuseTypes('round', value, places);
  if (Number(places) < 0 || Number(places) > 20) lack(`round(…, ${places})`);
  return isInt(value) ? BigInt(value) : roundTo(number, Number(places));
}
