// Rules for a text that runs, but hardly means what its writer did. Each is asked about every word.
import { TUTOR } from '../../../locales/en/trux-falsy-tutor.js';
import { findChain, findChainTrap } from '../../expression/chain-trap.js';
import { plainText } from '../../expression/characters.js';
import { compileProgram } from '../../expression/compile.js';
import { caretAsPower } from './arithmetic.js';
import {
  BEFORE_CONDITION,
  COMPARISON,
  LOGIC,
  NUMBER,
  SIDE_END,
  VARIABLE,
  type Line,
  type Stretch,
} from './line.js';
import type { Rule } from './rule.js';
import { isLoneNumber, listInBrackets, listOfValues, sharedComparison } from './shorthand.js';

const BIT_JOINER = /^[&|]$/;
const CONDITION_END = /^(and|or|not|,|&|\|)$/;
const EQUALITY = /^[=!]=$/;

const isCondition = (line: Line, stretch: Stretch) =>
  line.has(stretch, COMPARISON) && line.has(stretch, VARIABLE);

const isBracketed = (line: Line, [first, last]: Stretch) =>
  line.is(first, '(') && line.reach(first, 1) === last;

/** `1 < x < 5` in C. It has a tree to go by, so it looks just once. */
export const chain: Rule = (line, at) => {
  if (at || line.isPython) return undefined;
  const program = compileProgram(line.source, { syntax: 'c' });
  const trap = findChainTrap(program);
  if (!trap) return undefined;
  const { start, end } = findChain(program.tree)!;
  const first = line.tokens.findIndex((token) => token.start === start);
  const last = line.tokens.findIndex((token) => token.end === end);
  const isFree = [first - 1, last + 1].every((place) => line.is(place, /^(and|or|[,()]|)$/));
  const mend = line.replace([first, last], plainText(isFree ? trap.mend : `(${trap.mend})`));
  return { why: TUTOR.chain({ first: trap.first }), mend };
};

/** `x < 3 & y < 3` in Python, and `x == 1 | 2`. */
const bitsAsLogic: Rule = (line, at) => {
  if (!line.is(at, BIT_JOINER)) return undefined;
  const sides = [line.before(at, CONDITION_END), line.after(at, CONDITION_END)];
  const joinsConditions =
    line.isPython &&
    sides.every((side) => isCondition(line, side)) &&
    !sides.every((side) => isBracketed(line, side));
  const listsValues =
    line.is(at - 2, EQUALITY) &&
    line.is(at - 1, NUMBER) &&
    line.is(at, '|') &&
    (isLoneNumber(line, at + 1) || (line.is(at + 1, NUMBER) && line.is(at + 2, '|')));
  if (!joinsConditions && !listsValues) return undefined;
  const word = line.words[at]!;
  const joiner = line.spell(word === '&' ? 'and' : 'or');
  // A list is mended whole, since `x == 1 or 2 | 3` would no longer look like one.
  let last = at;
  while (listsValues && line.is(last + 1, NUMBER) && line.is(last + 2, '|')) last += 2;
  const mend = line.replace(
    [at, last],
    line.text([at, last]).replace(/\s*[&|]\s*/g, ` ${joiner} `),
  );
  return { why: TUTOR.bits({ word, joiner }), mend };
};

/** `x & 1 == 0` in C. */
const comparisonBeforeBits: Rule = (line, at) => {
  if (line.isPython || !line.is(at, /^[&|^]$/)) return undefined;
  const left = line.before(at, LOGIC);
  const right = line.after(at, SIDE_END);
  const isPlain = !line.has(left, COMPARISON) && !line.has(right, COMPARISON);
  if (!isPlain || line.is(left[0] - 1, 'not') || !line.is(right[1] + 1, COMPARISON)) {
    return undefined;
  }
  const whole: Stretch = [left[0], right[1]];
  const why = TUTOR.bitsLast({ word: line.words[at]!, comparison: line.words[right[1] + 1]! });
  return { why, mend: line.replace(whole, `(${line.text(whole)})`) };
};

/** `!x < 3` in C. */
const narrowNot: Rule = (line, at) => {
  const end = line.endOfValue(at + 1);
  if (line.isPython || !line.is(at, 'not') || !line.is(at + 1, VARIABLE)) return undefined;
  const isCompared = line.is(end + 1, COMPARISON) && !line.is(end + 2, 'not');
  if (!line.is(at - 1, BEFORE_CONDITION) || !isCompared) return undefined;
  const condition = line.after(at, /^(and|or|,)$/);
  const mend = line.replace([at, condition[1]], `!(${line.text(condition)})`);
  return { why: TUTOR.narrowNot({ name: line.words[at + 1]! }), mend };
};

/** `x < 5 == True` in Python. */
const chainedTruth: Rule = (line, at) => {
  const isTruth = line.is(at, '==') && line.is(at + 1, 'true') && line.is(at + 2, /^(and|or|\)|)$/);
  const middle = line.before(at, SIDE_END);
  if (!line.isPython || !isTruth || !line.is(middle[0] - 1, COMPARISON)) return undefined;
  const why = TUTOR.chainedTruth({ last: line.text([middle[0], at + 1]) });
  return { why, mend: line.replace([middle[0], at + 1], line.text(middle)) };
};

const joinedValues: Rule = (line, at) =>
  line.is(at, ',') ? undefined : (listInBrackets(line, at) ?? listOfValues(line, at));

/** Nobody means these, so a mend for an error mends them too. */
export const SURE_TRAPS: readonly Rule[] = [
  bitsAsLogic,
  joinedValues,
  chainedTruth,
  comparisonBeforeBits,
  chain,
];

/** The others may be meant, and are only ever mended beside a note of their own. */
export const TRAPS: readonly Rule[] = [caretAsPower, narrowNot, sharedComparison, ...SURE_TRAPS];
