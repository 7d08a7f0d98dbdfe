import type { Keeper } from './keeping/keeper.js';
import type { Result } from './work.js';

/** One player's work on one widget, and its only writer. */
export interface Session {
  /** Empty while there is none. */
  readonly work: string;
  /** From the function that `checkWork` calls. */
  readonly result: Result;
  /** For work that outlasts a visit. */
  readonly keeper?: Keeper<unknown>;
  /**
   * Takes up work in place of what it has, or throws WorkError and changes nothing. `isOwn` work was
   * made on this very tag, before the page was left.
   */
  restore(work: string, isOwn?: boolean): void;
}
