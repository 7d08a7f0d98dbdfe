import { TARGETS } from '../../locales/en/trux-falsy.js';
import { ExpressionError } from '../expression/index.js';
import { problemOf, type Problem } from '../problem.js';
import { WorkError } from '../work.js';

/** An error in a teacher's text, and the text that it marks. */
interface Excerpt {
  readonly source: string;
  readonly error: ExpressionError;
}

/** Settings that give no puzzles. A tag shows it, and a check throws it. */
export class Fault extends WorkError {
  /** Such as `target` or `puzzles[2].picture`. */
  readonly field: string;
  readonly reason: Problem;
  readonly excerpt?: Excerpt;

  constructor(field: string, reason: Problem, excerpt?: Excerpt) {
    super({ ...TARGETS.badSetting({ field, cause: reason }), place: `settings.${field}` });
    this.field = field;
    this.reason = reason;
    this.excerpt = excerpt;
  }
}

/** Reads a field's text, and turns an ExpressionError into that field's Fault. */
export function readField<T>(field: string, source: string, read: (source: string) => T): T {
  try {
    return read(source);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw new Fault(field, problemOf(error), { source, error });
  }
}
