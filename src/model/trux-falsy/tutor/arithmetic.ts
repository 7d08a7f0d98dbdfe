// Products, powers and bars, as they are written on paper.
import { TUTOR } from '../../../locales/en/trux-falsy-tutor.js';
import { FUNCTIONS } from '../../expression/tokenize.js';
import { COMPARISON, LOGIC, NUMBER, RAISED_DIGIT, type Line, type Stretch } from './line.js';
import type { Rule } from './rule.js';

/** Operators that would take only a product's first factor. */
const GRIPS_FACTOR = /^(\/\/?|%|\*\*|\^|~)$/;
const MOST_FACTORS = 4;

const isPower = (line: Line, at: number) => line.is(at, /^(\*\*|\^)$/) || line.is(at, RAISED_DIGIT);

/** The whole text with a product in place of a stretch, and kept together. */
function multiply(line: Line, [first, last]: Stretch, factors: readonly string[]): string {
  let before = first - 1;
  while (line.is(before, '-') && line.is(before - 1, GRIPS_FACTOR)) before--;
  const isGripped = line.is(before, GRIPS_FACTOR) || (!line.isPython && line.is(before, 'not'));
  const product = factors.join(' * ');
  return line.replace([first, last], isGripped ? `(${product})` : product);
}

/** The whole text with the value before a place raised to a power. The exponent ends at `last`. */
function raise(line: Line, at: number, last: number, exponent: string): string | undefined {
  const first = line.startOfValue(at - 1);
  const base = line.text([first, at - 1]);
  if (isPower(line, last + 1)) return undefined;
  if (line.isPython) return line.replace([first, last], `${base} ** ${exponent}`);
  const count = Number(exponent);
  if (!(count >= 2 && count <= MOST_FACTORS)) return undefined;
  return multiply(line, [first, last], Array<string>(count).fill(base));
}

/** `x²`, and `x ** 2` in C. */
export const power: Rule = (line, at) => {
  const why = line.isPython ? undefined : TUTOR.noPower;
  const word = line.words[at]!;
  if (line.is(at, RAISED_DIGIT)) return { why, mend: raise(line, at, at, word.normalize('NFKC')) };
  if (word !== '**' || line.isPython) return undefined;
  return { why, mend: raise(line, at, at + 1, line.words[at + 1] ?? '') };
};

/** `x^2`. With any other right side, `^` is more likely meant for what it is. */
export const caretAsPower: Rule = (line, at) => {
  if (!line.is(at, '^') || !line.is(at + 1, /^[23]$/)) return undefined;
  return { why: TUTOR.caret, mend: raise(line, at, at + 1, line.words[at + 1]!) };
};

/** `2x`, `xy`, `2(x + 1)` and `(x - 1)(y - 1)`. */
export const impliedProduct: Rule = (line, at) => {
  const word = line.words[at]!;
  let first = at;
  let last = at;
  let factors: string[];
  if (/^(\d+[xy]+|[xy]{2,})$/.test(word)) factors = word.match(/\d+|./g)!;
  else {
    const isNewValue = word === '(' || (/^[xy]$/.test(word) && line.is(at - 1, /^(\d+|\))$/));
    if (!isNewValue || !line.is(at - 1, /^(\d+|[xy)])$/)) return undefined;
    first = line.startOfValue(at - 1);
    last = line.endOfValue(at);
    // Between two conditions it is `and` or `or` that is missing.
    const isAfterCondition = line.has([line.before(at, LOGIC)[0], at - 1], COMPARISON);
    if (isAfterCondition && line.has([at, line.after(at - 1, LOGIC)[1]], COMPARISON)) {
      return { why: TUTOR.noJoiner({ and: line.spell('and'), or: line.spell('or') }) };
    }
    factors = [line.text([first, at - 1]), line.text([at, last])];
  }
  // In `y / 2x²` the power belongs to the last factor, inside any brackets that the product gets.
  if (isPower(line, last + 1) && line.is(first - 1, GRIPS_FACTOR)) return { why: TUTOR.noTimes };
  return { why: TUTOR.noTimes, mend: multiply(line, [first, last], factors) };
};

/** `|x - y|`, at the first bar. */
export const bars: Rule = (line, at) => {
  if (!line.is(at, '|') || line.is(at - 1, /^(\d+|[xy)|])$/)) return undefined;
  const inside = line.after(at, /^\|$/);
  if (!line.is(inside[1] + 1, '|')) return undefined;
  return { why: TUTOR.bars, mend: line.replace([at, inside[1] + 1], `abs(${line.text(inside)})`) };
};

/** `abs x`, and `min(a, b, c)` in C. */
export const call: Rule = (line, at) => {
  const name = line.tokens[at]!.text;
  if (!FUNCTIONS.includes(name)) return undefined;
  if (!line.is(at + 1, '(')) {
    // `abs x - 4` could be read in two ways.
    const isClear = line.is(at + 1, /^[xy]$/) && !line.is(at + 2, /^[-+*/%&|^(]|<<|>>/);
    return isClear ? { mend: line.replace([at, at + 1], `${name}(${line.words[at + 1]})`) } : {};
  }
  const second = line.reach(line.reach(at + 1, 1, /^,$/), 1, /^,$/);
  if (name === 'abs' || !line.is(second, ',')) return {};
  const mend = line.replace([at, second - 1], `${name}(${line.text([at, second - 1])})`);
  return { why: TUTOR.twoValues({ name }), mend };
};

/** `x--1` in C. A true increment has no place in a condition. */
export const doubledSign: Rule = (line, at) => {
  if (!line.is(at, /^(--|\+\+)$/)) return undefined;
  const isBetweenValues =
    line.is(at - 1, /^(\d+|[xy)])$/) && (line.is(at + 1, NUMBER) || line.is(at + 1, /^[a-z(]/));
  if (!isBetweenValues) return { why: TUTOR.increment({ word: line.words[at]! }) };
  return { mend: line.replace([at, at], line.dialect.mends[line.words[at]!]!) };
};
