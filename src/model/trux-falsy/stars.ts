import { plainText } from '../expression/characters.js';

export const MOST_STARS = 3;

/** Spaces are free, Python's words count as C's symbols, and a pasted `≤` counts as `<=`. */
export const answerLength = (answer: string): number =>
  plainText(answer)
    .replace(/(?<![a-z])(and|or)\b/g, '..')
    .replace(/\bnot\b/g, '.')
    .replace(/\s/g, '').length;

/** The longest answers that earn three stars and two. Any other right answer earns one. */
export type StarLimits = readonly [three: number, two: number];

export const limitsForPar = (par: number): StarLimits => [par, Math.ceil(par * 1.5) + 2];

export const starLimits = (reference: string): StarLimits => limitsForPar(answerLength(reference));

/** Without limits, every right answer earns all the stars. */
export const starsFor = (answer: string, limits?: StarLimits): number =>
  MOST_STARS - (limits?.filter((limit) => answerLength(answer) > limit).length ?? 0);
