import { tryAnswer, type Attempt } from './attempt.js';
import type { Picture } from './picture.js';
import type { Answer } from './progress.js';
import type { Puzzle } from './puzzle.js';
import { adviceOn, type Advice } from './tutor/advice.js';

/** The open puzzle, the text in its box, and what that comes to. */
export interface AnswerBox extends Answer {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly advice: Advice;
  /** The attempt's picture or, while the text has an error, the last good one. */
  readonly picture?: Picture;
}

export function fillBox(puzzle: Puzzle, { text, syntax }: Answer, before?: AnswerBox): AnswerBox {
  const attempt = tryAnswer(puzzle, text, syntax);
  return {
    puzzle,
    text,
    syntax,
    attempt,
    advice: adviceOn(attempt, syntax, puzzle.target),
    picture: attempt.error ? before?.picture : attempt.picture,
  };
}
