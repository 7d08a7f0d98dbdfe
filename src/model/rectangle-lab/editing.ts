// What an editor's keys do to a program's text. Each takes the text and the selection in it.
import { plainCharacter } from '../expression/characters.js';

/** Text to put in place of a stretch. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const lineStartAt = (source: string, at: number) => source.slice(0, at).lastIndexOf('\n') + 1;

/** One level: whatever the program's first block uses, or else four spaces. */
const levelIn = (source: string) => /:\n(\t| {1,8})(?=\S)/.exec(source)?.[1] ?? '    ';

/** Drops the blanks back to the level before. */
const lessOne = (margin: string, { length }: string) =>
  margin.slice(0, Math.max(0, Math.ceil(margin.length / length) - 1) * length);

/** A new line that goes in after a colon, and out after the end of a block. */
export function newLine(source: string, start: number, end: number): Edit {
  const line = source.slice(lineStartAt(source, start), start);
  const code = line.replace(/#[^'"]*$/, '').trim();
  const level = levelIn(source);
  let margin = /^[ \t]*/.exec(line)![0];
  if (code.endsWith(':')) {
    // The header of a `def` may span lines, and its body goes by the first of them.
    const header = source
      .slice(0, start)
      .match(/^[ \t]*(?=(def|if|elif|else)\b)/gm)
      ?.at(-1);
    margin = (header ?? margin) + level;
  } else if (/^(return|pass)\b/.test(code) && isWhole(code)) margin = lessOne(margin, level);
  return { start, end, text: `\n${margin}` };
}

const isWhole = (code: string) =>
  !code.endsWith('\\') && code.replace(/[^([]/g, '').length <= code.replace(/[^)\]]/g, '').length;

/** Within a margin, Backspace takes a whole level. Elsewhere it is left to the browser. */
export function backspace(source: string, start: number, end: number): Edit | undefined {
  const lineStart = lineStartAt(source, start);
  const margin = source.slice(lineStart, start);
  if (start !== end || !/^ +$/.test(margin)) return undefined;
  return { start: lineStart + lessOne(margin, levelIn(source)).length, end, text: '' };
}

/** Moves each selected line in or out by a level. */
export function shifted(source: string, from: number, to: number, isInward: boolean): Edit {
  const level = levelIn(source);
  const start = lineStartAt(source, from);
  // A selection that ends at the start of a line leaves that line alone.
  const end = `${source}\n`.indexOf('\n', Math.max(from, to - 1));
  const text = source
    .slice(start, end)
    .replace(/^[ \t]*/gm, (margin) => (isInward ? margin + level : lessOne(margin, level)));
  return { start, end, text };
}

/** Web pages and documents hold blanks that look like Python's but are not, and some that cannot be seen. */
export const withPlainBlanks = (text: string): string =>
  text.replace(/\p{Zs}/gu, ' ').replace(/\p{Cf}/gu, plainCharacter);
