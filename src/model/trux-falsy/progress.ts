import type { Syntax } from '../expression/index.js';
import { MOST_STARS } from './stars.js';

/** All that is worth keeping. Answers and stars go by puzzle id. */
export interface Progress {
  readonly answers: Readonly<Record<string, string>>;
  readonly stars: Readonly<Record<string, number>>;
  /** The id of the level that is open. */
  readonly level?: string;
  /** Only while the player has switched away from the page's. */
  readonly syntax?: Syntax;
}

export const NO_PROGRESS: Progress = { answers: {}, stars: {} };

export const isSyntax = (text: unknown): text is Syntax => text === 'python' || text === 'c';

const isTableOf = (table: unknown, isGood: (value: unknown) => boolean) =>
  table?.constructor === Object && Object.values(table).every(isGood);

/** Checks stored data, and throws if it is damaged. */
export function readProgress(data: unknown): Progress {
  const { answers, stars, level, syntax } = data as Progress;
  const isGood =
    isTableOf(answers, (answer) => typeof answer === 'string') &&
    isTableOf(stars, (count) => [1, 2, MOST_STARS].includes(count as number)) &&
    typeof (level ?? '') === 'string' &&
    isSyntax(syntax ?? 'c');
  if (!isGood) throw new TypeError('This is not Trux Falsy progress.');
  return { answers, stars, level, syntax };
}

/** The newer of everything, except that the best stars always win. */
export function mergeProgress(older: Progress, newer: Partial<Progress>): Progress {
  const stars = { ...older.stars };
  for (const [id, count] of Object.entries(newer.stars ?? {})) {
    stars[id] = Math.max(count, stars[id] ?? 0);
  }
  return {
    answers: { ...older.answers, ...newer.answers },
    stars,
    level: newer.level ?? older.level,
    syntax: ('syntax' in newer ? newer : older).syntax,
  };
}
