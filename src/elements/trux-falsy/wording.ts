import type { Phrase } from '../../locales/catalog.js';
import {
  C_HINTS,
  GENERATION_NAMES,
  HINTS,
  LEVEL_NAMES,
} from '../../locales/en/trux-falsy-levels.js';
import { BOARDS, TRUX } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../../model/expression/index.js';
import { blocksOf, type Cell, type Picture, type Run } from '../../model/trux-falsy/picture.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';
import { say } from '../shared/say.js';

const lookUp = (phrases: Partial<Record<string, Phrase>>, id: string | number) => phrases[id];

export const generationName = (generation: number): Phrase => lookUp(GENERATION_NAMES, generation)!;

export const nameOf = ({ id }: Puzzle): Phrase => lookUp(LEVEL_NAMES, id) ?? TRUX.customName;

export const hintFor = ({ id }: Puzzle, syntax: Syntax): Phrase | undefined =>
  (syntax === 'c' ? lookUp(C_HINTS, id) : undefined) ?? lookUp(HINTS, id);

export const cellName = ({ x, y }: Cell): string => `x = ${x}, y = ${y}`;

const span = ([first, last]: Run) => say(first === last ? first : BOARDS.run({ first, last }));

/** A picture in words: "x 0 to 4, 7 where y is 5 to 9; x 2 where y is 0". */
export function describePicture(picture: Picture): string {
  const blocks = blocksOf(picture).map(({ rows, columns }) =>
    say(BOARDS.block({ columns: columns.map(span).join(', '), rows: span(rows) })),
  );
  return blocks.join('; ') || say(BOARDS.none);
}
