import type { Syntax } from '../../model/expression/index.js';

/** One of a teacher's `puzzles`. It needs `id`, and `picture` or `answer`. */
export interface TruxFalsyPuzzle {
  /** Answers are kept under it, so keep it when the puzzle is changed or moved. */
  id: string | number;
  title?: string;
  /** Code stands between backticks. */
  hint?: string;
  /** 100 zeros and ones, top row first, as one text or as a list of rows. */
  picture?: string | readonly string[];
  /** An expression in the tag's `syntax`. */
  answer?: string;
  /** The longest answer that earns three stars. By default, the length of `answer`. */
  par?: number;
  /** What is in the box until the player types. */
  starter?: string;
}

export type TruxFalsySolveEvent = CustomEvent<{
  /** Only for one of a teacher's `puzzles`. */
  id?: string;
  /** From 0, or null for a teacher's puzzle. */
  generation: number | null;
  /** From 1 within its generation, or null for a teacher's puzzle. */
  level: number | null;
  expression: string;
  /** The language that it is right in. */
  syntax: Syntax;
  /** What this answer earns: 1 to 3. */
  stars: number;
}>;

export type TruxFalsyGenerationCompleteEvent = CustomEvent<{ generation: number }>;
