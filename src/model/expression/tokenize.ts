import { READING } from '../../locales/en/expression.js';
import type { Dialect } from './dialect.js';
import { refuse, type Span } from './error.js';
import { python } from './python.js';

export const MAX_LENGTH = 500;
export const FUNCTIONS = ['abs', 'min', 'max'];

export interface Token extends Span {
  /** As it would be typed in a program: `<=` for a pasted `≤`. Empty at the end of the source. */
  readonly text: string;
  readonly number?: number;
}

const LOOKALIKES: Record<string, string> = { '≤': '<=', '≥': '>=', '≠': '!=' };
// Takes common slips whole, such as `=<` and `< =`, so that each gets its own mend.
const WORD_OR_SYMBOL = /^(\w+|[=!]==|[<>=!]\s*=|=[<>]|<>|([<>&|*/])\2|[^])/u;
const INCREMENT = /^(\+\+|--)/;

function readNumber(text: string, dialect: Dialect, variables: readonly string[], span: Span) {
  const number = dialect.readNumber(text);
  if (dialect.holds(number)) return number;
  if (number) refuse(READING[dialect.tooLarge], span);
  const mend = variables.includes(text.replace(/^\d+/, ''))
    ? text.replace(/^\d+/, '$& * ')
    : text.replace(/^0+(?=\d+$)/, '');
  const advice = mend === text ? READING.notWhole : READING.mendNumber;
  return refuse(advice({ text, language: dialect.name, mend }), span);
}

function adviceFor(text: string, dialect: Dialect, known: string[], variables: readonly string[]) {
  // Normalizing turns full-width and raised characters into ordinary ones.
  const plain = text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  if (/[²³⁴-⁹]/.test(text)) {
    return READING.mendWord({ text, mend: dialect.mends['**'] ?? `** ${plain}` });
  }
  const mend =
    /^\d$/.exec(plain)?.[0] ??
    known.find((word) => word.toLowerCase() === plain) ??
    (Object.hasOwn(dialect.mends, plain) && dialect.mends[plain]);
  if (mend) return READING.mendWord({ text, mend });
  return /\w/.test(text)
    ? READING.unknownName({ text, names: [...variables, ...FUNCTIONS].join(', ') })
    : READING.unknownSign({ text });
}

/** Splits the source, and refuses whatever is no word or symbol of the dialect. */
export function tokenize(source: string, dialect: Dialect, variables: readonly string[]): Token[] {
  const { length } = source;
  if (length > MAX_LENGTH) {
    refuse(READING.tooLong({ limit: MAX_LENGTH }), { start: MAX_LENGTH, end: length });
  }
  const symbols = `${dialect.precedence.join(' ')} ${dialect.not} ~ ( ) ,`.split(' ');
  const known = [...variables, ...FUNCTIONS, ...dialect.truths, ...symbols];
  const tokens: Token[] = [];
  for (let rest = source.replace(/−/g, '-'); (rest = rest.trimStart());) {
    const start = length - rest.length;
    const isNumber = /^\.?\d/.test(rest);
    const isIncrement = dialect !== python && INCREMENT.test(rest);
    const pattern = isNumber ? dialect.numberToken : isIncrement ? INCREMENT : WORD_OR_SYMBOL;
    let text = pattern.exec(rest)![0];
    const span = { start, end: start + text.length };
    rest = rest.slice(text.length);
    if (isNumber) {
      tokens.push({ ...span, text, number: readNumber(text, dialect, variables, span) });
      continue;
    }
    if (text.length === 1 && !known.includes(text)) {
      // A phone makes the first letter a capital.
      text = LOOKALIKES[text] ?? variables.find((name) => name === text.toLowerCase()) ?? text;
    }
    if (!known.includes(text)) {
      refuse(adviceFor(text, dialect, known, variables), span);
    }
    tokens.push({ ...span, text });
  }
  return [...tokens, { text: '', start: length, end: length }];
}
