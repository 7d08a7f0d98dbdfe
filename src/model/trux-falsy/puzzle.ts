import type { Syntax } from '../expression/index.js';
import type { Picture } from './picture.js';

export type BySyntax = Readonly<Partial<Record<Syntax, string>>>;

export interface Puzzle {
  /** Its name in stored progress and in work. */
  readonly id: string;
  readonly target: Picture;
  /** Sets the star limits. A teacher's puzzle may have none in a syntax. */
  readonly answer?: BySyntax;
  /** Only a built-in level has these. Generations count from 0 and levels from 1. */
  readonly generation?: number;
  readonly level?: number;
  /** The one language in which an answer counts. */
  readonly lockedTo?: Syntax;
  /** Only one of a teacher's `puzzles` has this. Its picture may change while its id stays. */
  readonly own?: {
    /** Its place in the list, from 1. */
    readonly number: number;
    readonly title?: string;
    readonly hint?: string;
    /** The three-star length, in place of the answer's. */
    readonly par?: number;
    readonly starter?: BySyntax;
  };
}
