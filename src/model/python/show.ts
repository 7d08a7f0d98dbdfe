import { clip } from '../problem.js';
import { ESCAPE_LETTERS, ESCAPED } from './literals.js';
import { isRange, isSequence, type Value } from './values.js';

function showFloat(number: number): string {
  if (Object.is(number, -0)) return '-0.0';
  if (number && Math.abs(number) < 1e-4) return number.toExponential().replace(/-(\d)$/, '-0$1');
  return number % 1 ? `${number}` : `${number}.0`;
}

function numericEscape(character: string): string {
  const hex = character.codePointAt(0)!.toString(16);
  if (hex.length > 4) return `U${hex.padStart(8, '0')}`;
  return hex.length > 2 ? `u${hex.padStart(4, '0')}` : `x${hex.padStart(2, '0')}`;
}

function showString(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(/(?! )['\\\p{C}\p{Z}]/gu, (character) => {
    if (character === "'" && quote === '"') return character;
    // Python reads more escapes by letter than it writes.
    const letter = ESCAPE_LETTERS.slice(0, 5)[ESCAPED.indexOf(character)];
    return `\\${letter ?? numericEscape(character)}`;
  });
  return quote + body + quote;
}

/** As `repr` does, except that a function or module is only its name. */
export function show(value: Value): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'bigint') return `${value}`;
  if (typeof value === 'number') return showFloat(value);
  if (typeof value === 'string') return showString(value);
  if (isRange(value)) {
    return `range(${value.start}, ${value.stop}${value.step === 1n ? '' : `, ${value.step}`})`;
  }
  if (!isSequence(value)) return value.name;
  const items = value.items.map(show).join(', ');
  return value.type === 'list' ? `[${items}]` : `(${items}${value.items.length === 1 ? ',' : ''})`;
}

/** As `str` does. */
export const asText = (value: Value): string => (typeof value === 'string' ? value : show(value));

/** Short enough to stand in a sentence or a step. */
export const brief = (value: Value): string =>
  isSequence(value) && value.size > 30 ? '…' : clip(show(value), 48);
