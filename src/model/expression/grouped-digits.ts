import { READING } from '../../locales/en/expression.js';
import { clip } from '../problem.js';
import { ExpressionError } from './error.js';
import { MAX_LENGTH } from './tokenize.js';

/** An amount as prose writes it: `1,000`, `1 000`, `$500`. */
const AMOUNT = /\$?\b[1-9]\d{0,2}([,，'’\s]\d{3})+\b|\$\d+/g;
const MOST_SHOWN = 80;

/**
 * Gives a better error where `read` has stumbled over an amount. Others are left alone, since
 * `min(1,200)` has two values.
 */
export function blameAmount(
  source: string,
  error: unknown,
  read: (source: string) => unknown,
): unknown {
  const first = amountAt(source, error);
  if (!first) return error;
  let mend = source;
  let amount: RegExpExecArray | undefined = first;
  while (amount) {
    const { index, 0: text }: RegExpExecArray = amount;
    mend = mend.slice(0, index) + text.replace(/\D/g, '') + mend.slice(index + text.length);
    try {
      read(mend);
      amount = undefined;
    } catch (next) {
      amount = amountAt(mend, next);
    }
  }
  const { index, 0: text } = first;
  const shown = mend.length > MOST_SHOWN ? clip(text.replace(/\D/g, '')) : mend;
  const problem = READING.amount({ text: clip(text), mend: shown });
  return new ExpressionError(problem, index, index + text.length);
}

function amountAt(source: string, error: unknown): RegExpExecArray | undefined {
  if (!(error instanceof ExpressionError)) return undefined;
  return [...source.slice(0, MAX_LENGTH).matchAll(AMOUNT)].find(
    ({ index, 0: text }) => index <= error.start && error.end <= index + text.length,
  );
}
