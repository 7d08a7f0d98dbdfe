import { compileProgram, type Program } from '../expression/compile.js';
import { ExpressionError, type Syntax } from '../expression/index.js';
import { CELL_COUNT, paint, type Picture } from './picture.js';
import type { Puzzle } from './puzzle.js';
import { starLimits, starsFor, type StarLimits } from './stars.js';

/** What an answer comes to. A blank one has neither a picture nor an error. */
export interface Attempt {
  readonly text: string;
  readonly limits?: StarLimits;
  /** Also there when the text reads well but fails in some cell. */
  readonly program?: Program;
  readonly picture?: Picture;
  readonly error?: ExpressionError;
  /** 0 unless every cell is right. */
  readonly stars: number;
}

export const countRight = (picture: Picture, target: Picture): number =>
  picture.filter((isTrue, index) => isTrue === target[index]).length;

export type Mismatch = 'missing' | 'extra' | '';

/** How each cell differs from the target, if it does. */
export const mismatches = (picture: Picture, target: Picture): Mismatch[] =>
  picture.map((isTrue, index) => (isTrue === target[index] ? '' : isTrue ? 'extra' : 'missing'));

export function tryAnswer({ target, answer }: Puzzle, text: string, syntax: Syntax): Attempt {
  const reference = answer?.[syntax];
  const limits = reference ? starLimits(reference) : undefined;
  const unsolved = { text, limits, stars: 0 };
  if (!text.trim()) return unsolved;
  let program: Program | undefined;
  try {
    const { run } = (program = compileProgram(text, { syntax }));
    const picture = paint(run);
    const stars = countRight(picture, target) === CELL_COUNT ? starsFor(text, limits) : 0;
    return { text, limits, program, picture, stars };
  } catch (error) {
    if (error instanceof ExpressionError) return { ...unsolved, program, error };
    throw error;
  }
}
