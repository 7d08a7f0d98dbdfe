import type { Phrase } from '../../locales/catalog.js';
import { C_HINTS, GENERATION_NAMES, HINTS } from '../../locales/en/trux-falsy-levels.js';
import { BOARDS } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../../model/expression/index.js';
import { blocksOf, type Cell, type Picture, type Run } from '../../model/trux-falsy/picture.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';

const lookUp = (phrases: Partial<Record<string, Phrase>>, id: string | number) => phrases[id];

export const generationName = (generation: number): Phrase => lookUp(GENERATION_NAMES, generation)!;

export { titleOf as nameOf } from '../../model/trux-falsy/puzzles.js';

export const SYNTAX_NAMES = { python: 'Python', c: 'C' };

export function hintFor({ id, own }: Puzzle, syntax: Syntax): Phrase | string | undefined {
  if (own) return own.hint;
  return (syntax === 'c' ? lookUp(C_HINTS, id) : undefined) ?? lookUp(HINTS, id);
}

export const cellName = ({ x, y }: Cell): string => `x = ${x}, y = ${y}`;

const span = ([first, last]: Run) => (first === last ? first : BOARDS.run({ first, last }));

/** A picture in words: "x 0 to 4 and 7 where y is 5 to 9; x 2 where y is 0". */
export function describePicture(picture: Picture): Phrase {
  const blocks = blocksOf(picture).map(({ rows, columns }) =>
    BOARDS.block({ columns: columns.map(span), rows: span(rows) }),
  );
  if (!blocks.length) return BOARDS.none;
  return blocks.reduce((earlier, block) => BOARDS.more({ earlier, block }));
}
