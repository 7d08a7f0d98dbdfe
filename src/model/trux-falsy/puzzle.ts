import type { Syntax } from '../expression/index.js';
import type { Picture } from './picture.js';

export interface Puzzle {
  /** Its name in stored progress and in work. */
  readonly id: string;
  readonly target: Picture;
  /** Sets the star limits. A teacher's puzzle may have none in a syntax. */
  readonly answer?: Readonly<Partial<Record<Syntax, string>>>;
  /** A teacher's puzzle has neither of these. Generations count from 0 and levels from 1. */
  readonly generation?: number;
  readonly level?: number;
}
