import type { FAILURES } from '../../locales/en/expression.js';

export type Syntax = 'python' | 'c';

/** As in Python: a bigint is an int, a number is a float. Their truth is JavaScript's own. */
export type Value = bigint | number | boolean;

/** Why an expression that reads well has no value. */
export type Failure = keyof typeof FAILURES;

export type Operation = (left: number, right: number) => number | Failure;

/** Everything in which the two syntaxes differ. */
export interface Dialect {
  readonly name: string;
  /** Operators from the loosest to the tightest. The signs `+ - ~` bind tighter, except for `**`. */
  readonly precedence: readonly string[];
  readonly not: string;
  /** The words for false and true. */
  readonly truths: readonly [string, string];
  /** Matches at the start of a number, and takes as much as the real tokenizer does. */
  readonly numberToken: RegExp;
  /** The value of a whole number's text, or NaN. */
  readonly readNumber: (text: string) => number;
  readonly holds: (number: number) => boolean;
  readonly tooLarge: 'inexact' | 'overflow';
  /** What to write in place of things that beginners bring from elsewhere. */
  readonly mends: Readonly<Record<string, string>>;
  readonly operations: Readonly<Record<string, Operation>>;
}

export const COMMON_MENDS = {
  '=': '==',
  '===': '==',
  is: '==',
  '!==': '!=',
  '<>': '!=',
  '=!': '!=',
  '=/=': '!=',
  isnot: '!=',
  'not=': '!=',
  'not==': '!=',
  '=<': '<=',
  '=>': '>=',
  mod: '%',
  '·': '*',
  '⋅': '*',
  '×': '*',
  '÷': '/',
  '[': '(',
  ']': ')',
  '【': '(',
  '】': ')',
};

// JavaScript's own bit operators would cut a number to 32 bits.
export const COMMON_OPERATIONS: Record<string, Operation> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '&': (a, b) => Number(BigInt(a) & BigInt(b)),
  '|': (a, b) => Number(BigInt(a) | BigInt(b)),
  '^': (a, b) => Number(BigInt(a) ^ BigInt(b)),
};

/** `places` is negative for a right shift. Past 64 either way, no result that we hold changes. */
export const shift = (number: number, places: number): number =>
  Number(BigInt(number) << BigInt(Math.max(-64, Math.min(places, 64))));
