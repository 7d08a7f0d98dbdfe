// Speech and mathematics leave out what a program must say.
import type { Phrase } from '../../../locales/catalog.js';
import { TUTOR } from '../../../locales/en/trux-falsy-tutor.js';
import {
  BEFORE_CONDITION,
  COMPARISON,
  JOINER,
  NUMBER,
  SIDE_END,
  VARIABLE,
  type Line,
  type Stretch,
} from './line.js';
import type { Rule } from './rule.js';

/** Whether a number, perhaps with a sign, is all that stands at a place. */
export function isLoneNumber(line: Line, at: number): boolean {
  const end = line.is(at, '-') ? at + 1 : at;
  return line.is(end, NUMBER) && line.is(end + 1, /^(and|or|,|\)|:|;|)$/);
}

/** The numbers that follow one another from the gap at a place, and where they end: `, 1, or 2`. */
function listFrom(line: Line, gap: number): { values: string[]; last: number } {
  const values = [];
  let last = gap - 1;
  while (line.is(last + 1, JOINER)) {
    const start = line.is(last + 1, ',') && line.is(last + 2, JOINER) ? last + 3 : last + 2;
    if (!isLoneNumber(line, start)) break;
    last = line.endOfValue(start);
    values.push(line.text([start, last]));
  }
  return { values, last };
}

/** One comparison for each value: any of them for `==`, and all of them for `!=`. */
function compareEach(line: Line, whole: Stretch, subject: Stretch, word: string, values: string[]) {
  const comparisons = values.map((value) => `${line.text(subject)} ${word} ${value}`);
  return line.join(whole, word === '==' ? 'or' : 'and', comparisons);
}

/** What the gap at a place does with the number after it. */
function whyNoList(line: Line, gap: number, number: string): Phrase {
  if (line.is(gap, ',')) return TUTOR.list;
  const values = { number, joiner: line.tokens[gap]!.text };
  if (!Number(number)) return TUTOR.zero(values);
  return line.is(gap, 'or') ? TUTOR.orNumber(values) : TUTOR.andNumber(values);
}

/** `x == 1 or 2` and `x == 0, 1, 2`, at any gap. */
export const listOfValues: Rule = (line, at) => {
  if (line.is(at - 2, JOINER) && line.is(at - 1, NUMBER)) return listOfValues(line, at - 2);
  const { values, last } = listFrom(line, at);
  const value = line.before(at, SIDE_END);
  const comparison = value[0] - 1;
  if (!values.length || !line.is(comparison, COMPARISON)) return undefined;
  const why = whyNoList(line, at, values[0]!);
  const subject = line.before(comparison, SIDE_END);
  const isChained = line.is(subject[0] - 1, COMPARISON);
  if (isChained || !line.is(comparison, /[=!]=/) || !line.has(subject, VARIABLE)) return { why };
  const word = line.words[comparison]!;
  return {
    why,
    mend: compareEach(line, [subject[0], last], subject, word, [line.text(value), ...values]),
  };
};

/** The values of a list in brackets, if they are all numbers. */
function bracketedList(line: Line, opener: number) {
  if (!line.is(opener, '(') || !isLoneNumber(line, opener + 1)) return undefined;
  const end = line.endOfValue(opener + 1);
  const { values, last } = listFrom(line, end + 1);
  if (!line.is(last + 1, ')')) return undefined;
  return { values: [line.text([opener + 1, end]), ...values], last: last + 1 };
}

/** `x == (1 or 2)` and `x == (1, 2)`, at the first gap. */
export const listInBrackets: Rule = (line, at) => {
  const opener = line.reach(at, -1);
  const list = line.is(at, JOINER) && line.is(opener - 1, /[=!]=/) && bracketedList(line, opener);
  if (!list) return undefined;
  const why = line.is(at, ',')
    ? TUTOR.list
    : TUTOR.oneValue({ list: line.text([opener, list.last]) });
  const subject = line.before(opener - 1, SIDE_END);
  if (!line.is(list.last + 1, /^(and|or|\)|:|)$/)) return { why };
  const word = line.words[opener - 1]!;
  return { why, mend: compareEach(line, [subject[0], list.last], subject, word, list.values) };
};

/** `x in (1, 2)` and `x not in range(2, 7)`. */
export const membership: Rule = (line, at) => {
  if (!line.is(at, 'in')) return undefined;
  const why = TUTOR.membership;
  const isNegated = line.is(at - 1, 'not');
  const subject = line.before(isNegated ? at - 1 : at, SIDE_END);
  const isRange = line.is(at + 1, 'range');
  const list = bracketedList(line, isRange ? at + 2 : at + 1);
  if (!list || (isRange && list.values.length > 2)) return { why };
  const whole: Stretch = [subject[0], list.last];
  const { values } = list;
  if (!isRange) {
    return { why, mend: compareEach(line, whole, subject, isNegated ? '!=' : '==', values) };
  }
  const [low, high] = values.length > 1 ? values : ['0', values[0]];
  const [fromLow, belowHigh, joiner] = isNegated ? ['<', '>=', 'or'] : ['>=', '<', 'and'];
  const name = line.text(subject);
  return {
    why,
    mend: line.join(whole, joiner, [`${name} ${fromLow} ${low}`, `${name} ${belowHigh} ${high}`]),
  };
};

/** `x > 2 and < 7`, at the comparison that has no left side. */
export const missingSubject: Rule = (line, at) => {
  const joiner = line.is(at - 1, 'not') ? at - 2 : at - 1;
  if (!line.is(at, COMPARISON) || !line.is(joiner, JOINER)) return undefined;
  const why = TUTOR.noSubject({ joiner: line.tokens[joiner]!.text });
  const right = line.before(joiner, SIDE_END);
  if (!line.is(right[0] - 1, COMPARISON)) return { why };
  const left = line.before(right[0] - 1, SIDE_END);
  const subject = [left, right].find((side) => line.has(side, VARIABLE));
  return {
    why,
    mend: subject && line.replace([at, at], `${line.text(subject)} ${line.text([at, at])}`),
  };
};

/** `x and y < 4`, at the joiner. */
export const sharedComparison: Rule = (line, at) => {
  const isAlone = line.is(at - 1, VARIABLE) && line.is(at - 2, BEFORE_CONDITION);
  const isCompared = line.is(at + 1, VARIABLE) && line.is(at + 2, COMPARISON);
  if (!isAlone || !line.is(at, /^(and|or)$/) || !isCompared) return undefined;
  const name = line.words[at - 1]!;
  const rest: Stretch = [at + 2, line.after(at + 2, SIDE_END)[1]];
  // In `x and x < 4` or `x or y < x`, the name is meant as a condition of its own.
  if (line.has([at + 1, rest[1]], RegExp(`^${name}$`))) return undefined;
  const why = TUTOR.loneName({ name });
  if (line.is(rest[1] + 1, COMPARISON)) return { why };
  const both = [`${name} ${line.text(rest)}`, line.text([at + 1, rest[1]])];
  return { why, mend: line.join([at - 1, rest[1]], line.words[at]!, both) };
};
