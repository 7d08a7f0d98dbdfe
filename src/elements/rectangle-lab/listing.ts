import { html, type TemplateResult } from 'lit';
import type { Span } from '../../model/expression/error.js';
import { MOST_CHARACTERS } from '../../model/python/parse.js';
import { KEYWORDS, PIECE } from '../../model/python/tokenize.js';

const overlaps = (span: Span | undefined, start: number, end: number) =>
  !!span && start < span.end && end > span.start;

function kindOf([text, gap, string, number]: RegExpExecArray): string {
  if (gap) return text.startsWith('#') ? 'comment' : '';
  if (string || number) return 'literal';
  return KEYWORDS.includes(text) ? 'keyword' : '';
}

/** The program as numbered and colored lines, with an error's place and the step's lines marked. */
export function listing(source: string, error?: Span, step?: Span): TemplateResult[] {
  const lines = [{ start: 0, parts: [] as unknown[] }];
  for (const piece of source.slice(0, MOST_CHARACTERS).matchAll(PIECE)) {
    const isWrong = overlaps(error, piece.index, piece.index + piece[0].length);
    const kind = kindOf(piece) + (isWrong ? ' wrong' : '');
    let start = piece.index;
    piece[0].split('\n').forEach((text, index) => {
      if (index) lines.push({ start, parts: [] });
      lines.at(-1)!.parts.push(kind ? html`<span class=${kind}>${text}</span>` : text);
      start += text.length + 1;
    });
  }
  // What is too long to run is not worth coloring.
  lines.at(-1)!.parts.push(source.slice(MOST_CHARACTERS));
  return lines.map(({ start, parts }, index) => {
    const end = lines[index + 1]?.start ?? Infinity;
    const kind = overlaps(error, start, end)
      ? 'faulty'
      : overlaps(step, start, end)
        ? 'current'
        : '';
    return html`<div class=${kind} data-line=${index + 1}>${parts}</div>`;
  });
}
