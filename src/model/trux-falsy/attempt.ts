import { plainText } from '../expression/characters.js';
import { compileProgram, type Program } from '../expression/compile.js';
import { ExpressionError, type Syntax } from '../expression/index.js';
import { CELL_COUNT, paint, type Picture } from './picture.js';
import type { Puzzle } from './puzzle.js';
import { limitsForPar, starLimits, starsFor, type StarLimits } from './stars.js';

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
  picture.map((isTrue, index) => {
    if (isTrue === target[index]) return '';
    return isTrue ? 'extra' : 'missing';
  });

function limitsOf({ answer, own }: Puzzle, syntax: Syntax): StarLimits | undefined {
  if (own?.par) return limitsForPar(own.par);
  const reference = answer?.[syntax];
  return reference ? starLimits(reference) : undefined;
}

/** Whether an answer in this language counts. */
export const countsIn = ({ lockedTo }: Puzzle, syntax: Syntax): boolean =>
  !lockedTo || syntax === lockedTo;

/** What an answer earns that has every cell right. */
export const earnedStars = (puzzle: Puzzle, text: string, syntax: Syntax): number =>
  countsIn(puzzle, syntax) ? starsFor(text, limitsOf(puzzle, syntax)) : 0;

export function tryAnswer(puzzle: Puzzle, text: string, syntax: Syntax): Attempt {
  const limits = limitsOf(puzzle, syntax);
  const unsolved = { text, limits, stars: 0 };
  if (!plainText(text).trim()) return unsolved;
  let program: Program | undefined;
  try {
    program = compileProgram(text, { syntax });
    const picture = paint(program.run);
    const isRight = countRight(picture, puzzle.target) === CELL_COUNT;
    const stars = isRight ? earnedStars(puzzle, text, syntax) : 0;
    return { text, limits, program, picture, stars };
  } catch (error) {
    if (error instanceof ExpressionError) return { ...unsolved, program, error };
    throw error;
  }
}
