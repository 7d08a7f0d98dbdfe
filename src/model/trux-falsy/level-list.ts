import { plainText } from '../expression/characters.js';
import type { Puzzle } from './puzzle.js';
import { allLevels } from './puzzles.js';

/** The places among all levels of one level, `2.1`, or of a whole generation, `2`. */
const placesOf = (name: string): number[] =>
  allLevels().flatMap(({ id, generation }, place) =>
    name === id || name === `${generation}` ? [place] : [],
  );

/** The levels that a list such as `2.1-2.8 4.3` names, in its order, or undefined if it is bad. */
export function levelsIn(list: string): Puzzle[] | undefined {
  const levels = new Set<Puzzle>();
  const tight = plainText(list).replace(/\s*-\s*/g, '-');
  for (const range of tight.match(/[^\s,]+/g) ?? []) {
    const ends = range.split('-').map(placesOf);
    const first = ends[0]![0];
    const last = ends.at(-1)!.at(-1);
    if (ends.length > 2 || first === undefined || last === undefined || first > last) {
      return undefined;
    }
    for (const level of allLevels().slice(first, last + 1)) levels.add(level);
  }
  return [...levels];
}
