import { GRAMMAR } from '../../locales/en/python.js';
import type { Span } from '../expression/error.js';
import { python } from '../expression/python.js';
import { clip } from '../problem.js';
import { lack, misread, tooLarge } from './error.js';

/** The letters that follow a backslash, and under each the character that it stands for. */
export const ESCAPE_LETTERS = `\\ntr'"abfv`;
export const ESCAPED = `\\\n\t\r'"\x07\b\f\v`;

/** The value of decimal digits, with any sign, point and exponent, or NaN. */
export const readDecimal = (text: string): number =>
  /^[\d_.e+-]+$/i.test(text) ? Number(text.replace(/(\d)_(?=\d)/g, '$1')) : NaN;

export function readNumber(text: string, span: Span): bigint | number {
  if (/j$/i.test(text)) lack(text, span);
  const isFloat = /^[\d_]*[.e]/i.test(text);
  const number = isFloat ? readDecimal(text) : python.readNumber(text);
  if (Number.isNaN(number)) misread(GRAMMAR.number({ text: clip(text) }), span);
  if (!python.holds(number)) tooLarge(span);
  return isFloat ? number : BigInt(number);
}

export function readString(text: string, span: Span): string {
  const [opening, prefix, quote] = /^(\w*)('''|"""|.)/.exec(text)!;
  if (/[bft]/i.test(prefix!)) lack(`${prefix}"…"`, span);
  const body = text.slice(opening.length, -quote!.length);
  if (/r/i.test(prefix!)) return body;
  const escapes = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|([^]))/g;
  return body.replace(escapes, (escape, octal?: string, hex?: string, letter?: string) => {
    if (letter === 'N') lack(escape, span);
    if (letter === '\n') return '';
    if (letter && !'xuU'.includes(letter)) return ESCAPED[ESCAPE_LETTERS.indexOf(letter)] ?? escape;
    const code = octal ? parseInt(octal, 8) : Number(`0x${hex?.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : misread(GRAMMAR.escape, span);
  });
}
