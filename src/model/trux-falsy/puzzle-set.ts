import { ExpressionError, type Syntax } from '../expression/index.js';
import type { Puzzle } from './puzzle.js';
import { puzzlesFor } from './puzzles.js';

/** What a tag's `target` and `syntax` come to. */
export interface PuzzleSet {
  readonly target: string;
  /** The page's syntax, in which `target` is written, whatever the player has switched to. */
  readonly syntax: Syntax;
  /** Empty if the target has an error. */
  readonly puzzles: readonly Puzzle[];
  readonly error?: ExpressionError;
}

/** A page that switches to a syntax in which its target has no meaning keeps the puzzle it had. */
export function readPuzzleSet(target: string, syntax: Syntax, before?: PuzzleSet): PuzzleSet {
  if (before?.target === target && before.syntax === syntax) return before;
  try {
    return { target, syntax, puzzles: puzzlesFor(target, syntax) };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const isStillGood = before?.target === target && !before.error;
    return isStillGood ? { ...before, syntax } : { target, syntax, puzzles: [], error };
  }
}
