// Rules for a text that has an error. Each is asked about the word that the error marks.
import { TUTOR } from '../../../locales/en/trux-falsy-tutor.js';
import { OPPOSITES } from '../../expression/arithmetic.js';
import { nameCharacter } from '../../expression/characters.js';
import { FUNCTIONS, STATEMENT_WORD } from '../../expression/tokenize.js';
import { bars, call, doubledSign, impliedProduct, power } from './arithmetic.js';
import {
  COMPARISON,
  JOINER,
  LOGIC,
  NUMBER,
  SIDE_END,
  VARIABLE,
  type Line,
  type Stretch,
} from './line.js';
import { pictureOf, type Rule } from './rule.js';
import { listInBrackets, listOfValues, membership, missingSubject } from './shorthand.js';

const VALUE_END = /^(\d+|[xy)|]|true|false)$/;
const NOT_END = /^(and|or|[,:;?.{}"'`”’])$/;
/** Trying a bracket in every place of a longer text would hold up typing. */
const MOST_WORDS_TO_TRY = 80;

/** `if x < 5:`, `return x < 5;` and `if (x < 5) {`. */
const statement: Rule = (line, at) => {
  if (!line.is(at, STATEMENT_WORD) && !line.is(at, ';')) return undefined;
  const why = TUTOR.statement;
  let first = line.is(0, STATEMENT_WORD) ? 1 : 0;
  let last = line.reach(first - 1, 1, /^([:;{]|return|then)$/) - 1;
  // Any other body may say something else than the condition does.
  const body = line.words.slice(last + 1).join('');
  if (!/^([:{]|then)?((return)?true)?;?}?$/.test(body)) return { why };
  if (line.is(first, '(') && line.reach(first, 1) === last) [first, last] = [first + 1, last - 1];
  return { why, mend: line.text([first, last]) };
};

/** `x not < 5`, `x is not < 5`, `x not 5` and `x == not 5`. */
const negatedComparison: Rule = (line, at) => {
  const isNot = line.is(at, 'not');
  const isWorded = isNot || (line.is(at, '!=') && /not/i.test(line.tokens[at]!.text));
  const negate = (stretch: Stretch, word: string) => ({
    why: TUTOR.negated({ word }),
    mend: line.replace(stretch, word),
  });
  if (isWorded && line.is(at - 1, VALUE_END) && line.is(at + 1, COMPARISON)) {
    return negate([at, at + 1], OPPOSITES[line.words[at + 1]!]!);
  }
  if (!isNot || !line.is(at + 1, NUMBER)) return undefined;
  if (line.is(at - 1, VALUE_END)) return negate([at, at], '!=');
  return line.is(at - 1, '==') ? negate([at - 1, at], '!=') : undefined;
};

/** Python's `not` takes in a whole comparison, and C's `!` only the value next to it. */
const negation: Rule = (line, at) => {
  if (!line.is(at, 'not')) return undefined;
  const startsCondition = line.is(at - 1, /^(and|or|not|,|\(|)$/);
  if (line.isPython && startsCondition) return { mend: line.replace([at, at], 'not') };
  const last = startsCondition ? line.reach(at, 1, NOT_END) - 1 : line.endOfValue(at + 1);
  const operand = line.text([at + 1, last]);
  // `x == not y` may be meant as `x != y`.
  if (!operand || (line.is(at - 1, /[=!]=/) && !line.is(at + 1, '('))) return {};
  if (line.isPython) return { mend: line.replace([at, last], `(not ${operand})`) };
  const isOneValue = line.endOfValue(at + 1) === last;
  return { mend: line.replace([at, last], isOneValue ? `!${operand}` : `!(${operand})`) };
};

/** `x is < 5`. */
const idleIs: Rule = (line, at) =>
  /^is$/i.test(line.tokens[at]!.text) && line.is(at + 1, COMPARISON)
    ? { why: TUTOR.idle({ word: 'is' }), mend: line.replace([at, at], '') }
    : undefined;

/** `x < 3, y < 3` means both, unless both can never hold. `x, y < 3` compares each. */
const comma: Rule = (line, at) => {
  if (!line.is(at, ',')) return undefined;
  const why = TUTOR.comma({ and: line.spell('and'), or: line.spell('or') });
  if (line.is(at + 1, /^(and|or|)$/)) {
    return { why: TUTOR.idle({ word: ',' }), mend: line.replace([at, at], '') };
  }
  const [left, right] = [line.before(at, JOINER), line.after(at, JOINER)];
  const isShared = left[0] === left[1] && line.is(at - 1, VARIABLE) && line.is(at + 1, VARIABLE);
  if (isShared && line.is(at + 2, COMPARISON)) {
    const first = `${line.text(left)} ${line.text([at + 2, line.after(at + 2, SIDE_END)[1]])}`;
    return { why, mend: line.join([left[0], right[1]], 'and', [first, line.text(right)]) };
  }
  if (![left, right].every((side) => line.has(side, COMPARISON))) return { why };
  return { why, mend: line.replace([at, at], ` ${line.spell(joinerFor(line, at))} `) };
};

/** All the commas of a list mean the same. */
function joinerFor(line: Line, at: number): string {
  const parts: string[] = [];
  let gap = line.reach(at, -1, /^(and|or)$/);
  do {
    const part = line.after(gap, JOINER);
    parts.push(line.text(part));
    gap = part[1] + 1;
  } while (line.is(gap, ','));
  if (line.is(gap, 'or') || line.is(line.reach(at, -1, LOGIC), 'or')) return 'or';
  const all = pictureOf(parts.filter(Boolean).join(` ${line.spell('and')} `), line.syntax);
  return !all || all.includes(true) ? 'and' : 'or';
}

/** A bracket with no partner gets one only if every place for it gives the same picture. */
const loneBracket: Rule = (line, at) => {
  const { text } = line.tokens[at]!;
  if (!/[()]/.test(text) || line.reach(at, text === '(' ? 1 : -1) in line.words) return undefined;
  if (line.last > MOST_WORDS_TO_TRY) return {};
  const places = [...line.words.keys()];
  const closedAfter = (each: number) => line.replace([each, each], `${line.text([each, each])})`);
  const openedBefore = (each: number) => line.replace([each, each], `(${line.text([each, each])}`);
  const mends =
    text === '('
      ? places
          .slice(at + 1)
          .map(closedAfter)
          .reverse()
      : [line.replace([at, at], ''), ...places.slice(0, at).map(openedBefore)];
  const readings = new Map<string, string>();
  for (const mend of mends) {
    const picture = pictureOf(mend, line.syntax)?.join();
    if (picture && !readings.has(picture)) readings.set(picture, mend);
    if (readings.size > 1) return {};
  }
  return { mend: [...readings.values()][0] };
};

/** `x<3andy<3`. */
const gluedWords: Rule = (line, at) => {
  const word = line.words[at]!;
  if (!/^([xy]|\d+)?(and|or)?(not)?([xy]|\d+|abs|min|max)?$/.test(word)) return undefined;
  const parts = word.split(/(and|or|not)/).filter(Boolean);
  if (parts.length < 2) return undefined;
  return { why: TUTOR.glued, mend: line.replace([at, at], parts.join(' ')) };
};

/** A word for which the language has another, such as `&&`, `TRUE` or `007`. */
const otherWord: Rule = (line, at) => {
  const { dialect, words, tokens } = line;
  const word = words[at]!;
  const given = tokens[at]!.text;
  const own = [...FUNCTIONS, ...dialect.truths].find((each) => each.toLowerCase() === word);
  const swapped = Object.hasOwn(dialect.mends, word) ? dialect.mends[word] : undefined;
  const isKnown = /^([()]|and|or|[-+*/%<>=!]+)$/.test(word);
  const mend = own ?? swapped ?? (isKnown ? word : /^0+(\d+)$/.exec(word)?.[1]);
  return mend && mend !== given ? { mend: line.replace([at, at], mend) } : undefined;
};

/** Punctuation around the text, and what cannot be seen. Elsewhere a sign may stand for something. */
const straySign: Rule = (line, at) => {
  const { text } = line.tokens[at]!;
  const isOutside = (at === 0 || at === line.last) && /^[?."'`“”‘’„。{}]$/.test(text);
  if (isOutside || nameCharacter(text) !== text) return { mend: line.replace([at, at], '') };
  return /^\d+\.$/.test(text)
    ? { why: TUTOR.idle({ word: '.' }), mend: line.replace([at, at], text.slice(0, -1)) }
    : undefined;
};

/** The first that finds anything has the say. */
export const SLIPS: readonly Rule[] = [
  statement,
  membership,
  negatedComparison,
  negation,
  idleIs,
  power,
  doubledSign,
  gluedWords,
  straySign,
  otherWord,
  listInBrackets,
  listOfValues,
  missingSubject,
  comma,
  loneBracket,
  impliedProduct,
  bars,
  call,
];
