import type { Phrase } from '../../../locales/catalog.js';
import { compileProgram } from '../../expression/compile.js';
import { ExpressionError, type Syntax } from '../../expression/index.js';
import { paint, type Picture } from '../picture.js';
import type { Line } from './line.js';

/** What a rule makes of one place in a line. */
export interface Finding {
  /** What is wrong. For an error it is missing where the error says so well enough itself. */
  readonly why?: Phrase;
  /** The whole text with this one thing mended. Missing where it could mean more than one thing. */
  readonly mend?: string;
}

export type Rule = (line: Line, at: number) => Finding | undefined;

/** A text's picture, or the error that stops it. */
export function outcomeOf(text: string, syntax: Syntax): Picture | ExpressionError {
  try {
    return paint(compileProgram(text, { syntax }).run);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

export function pictureOf(text: string, syntax: Syntax): Picture | undefined {
  const outcome = outcomeOf(text, syntax);
  return outcome instanceof ExpressionError ? undefined : outcome;
}
