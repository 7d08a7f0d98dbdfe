import { READING } from '../../locales/en/expression.js';
import { clip } from '../problem.js';
import { nameCharacter, plainCharacter } from './characters.js';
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

const NUMBER = /^\.?\d/;
// Takes common slips whole, such as `=<`, `< =` and `is not`, so that each gets its own mend.
const WORD_OR_SYMBOL =
  /^(is\s+not\b|not\s*==?|\w+|[=!]==|=\/=|[<>=!]\s*=|=\s*[<>]|=!|<\s*>|([<>&|*/])\2|[^])/iu;
const INCREMENT = /^(\+\+|--)/;
export const STATEMENT_WORD = /^(if|elif|while|return|:)$/i;

/** Splits any text into what may be numbers, words and symbols. Spans are in the source as given. */
export function split(source: string, dialect: Dialect): Token[] {
  let plain = '';
  const origins: Span[] = [];
  let start = 0;
  for (const character of source) {
    const origin = { start, end: (start += character.length) };
    plain += plainCharacter(character);
    while (origins.length < plain.length) origins.push(origin);
  }
  const tokens: Token[] = [];
  let rest = plain.trimStart();
  while (rest) {
    const isIncrement = dialect !== python && INCREMENT.test(rest);
    const other = isIncrement ? INCREMENT : WORD_OR_SYMBOL;
    const [text] = (NUMBER.test(rest) ? dialect.numberToken : other).exec(rest)!;
    const first = plain.length - rest.length;
    tokens.push({ text, start: origins[first]!.start, end: origins[first + text.length - 1]!.end });
    rest = rest.slice(text.length).trimStart();
  }
  return tokens;
}

function readNumber(token: Token, dialect: Dialect, variables: readonly string[]) {
  const { text } = token;
  const number = dialect.readNumber(text);
  if (dialect.holds(number)) return number;
  if (number) refuse(READING[dialect.tooLarge], token);
  const mend = variables.includes(text.replace(/^\d+/, ''))
    ? text.replace(/^\d+/, '$& * ')
    : text.replace(/^0+(?=\d+$)/, '');
  const advice = mend === text ? READING.notWhole : READING.mendNumber;
  return refuse(advice({ text: clip(text), language: dialect.name, mend: clip(mend) }), token);
}

function adviceFor(text: string, dialect: Dialect, known: string[], variables: readonly string[]) {
  const plain = text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  if (/[²³⁴-⁹]/.test(text)) {
    return READING.mendWord({ text, mend: dialect.mends['**'] ?? `** ${plain}` });
  }
  if (STATEMENT_WORD.test(text)) return READING.statement({ text });
  const mend =
    known.find((word) => word.toLowerCase() === plain) ??
    (Object.hasOwn(dialect.mends, plain) && dialect.mends[plain]);
  if (mend) return READING.mendWord({ text: clip(text), mend });
  if (/[\w\p{L}]/u.test(text)) {
    return READING.unknownName({
      text: clip(text),
      names: [...variables, ...FUNCTIONS].join(', '),
    });
  }
  const name = nameCharacter(text);
  return name === text ? READING.unknownSign({ text }) : READING.unseen({ name });
}

/** Splits the source, and refuses whatever is no word or symbol of the dialect. */
export function tokenize(source: string, dialect: Dialect, variables: readonly string[]): Token[] {
  const { length } = source;
  if (length > MAX_LENGTH) {
    refuse(READING.tooLong({ limit: MAX_LENGTH }), { start: MAX_LENGTH, end: length });
  }
  const symbols = `${dialect.precedence.join(' ')} ${dialect.not} ~ ( ) ,`.split(' ');
  const known = [...variables, ...FUNCTIONS, ...dialect.truths, ...symbols];
  const tokens = split(source, dialect).map((token) => {
    const { text } = token;
    if (NUMBER.test(text)) return { ...token, number: readNumber(token, dialect, variables) };
    if (known.includes(text)) return token;
    // A phone makes the first letter a capital.
    const small = text.toLowerCase();
    if (text.length === 1 && variables.includes(small)) return { ...token, text: small };
    return refuse(adviceFor(text, dialect, known, variables), token);
  });
  return [...tokens, { text: '', start: length, end: length }];
}
