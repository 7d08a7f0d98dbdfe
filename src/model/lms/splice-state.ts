// The state that a SPLICE host keeps for a frame. Each report replaces it whole.
import { isList, isTable } from '../work.js';

const VERSION = 2;

export interface SavedWork {
  readonly work: string;
  /** What it came to when it was saved. No mark rests on it: it only shows that settings have changed. */
  readonly score: number;
}

/** `earlier` is work that the tag did not take whole, and that a later visit may. */
export const writeState = (latest: SavedWork, earlier: readonly SavedWork[]): object => ({
  version: VERSION,
  ...latest,
  ...(earlier.length && { earlier }),
});

/** Runestone stores a state as JSON, and might give it back so. */
function parsed(state: unknown): unknown {
  try {
    return typeof state === 'string' ? JSON.parse(state) : state;
  } catch {
    return undefined;
  }
}

/** The latest work first. Version 1 has no `score` and no `earlier`. Another tool's state gives none. */
export function readState(state: unknown): SavedWork[] {
  const latest = parsed(state);
  if (!isTable(latest)) return [];
  return [latest, ...(isList(latest.earlier) ? latest.earlier : [])]
    .filter(isTable)
    .flatMap(({ work, score }) =>
      typeof work === 'string' ? [{ work, score: typeof score === 'number' ? score : 0 }] : [],
    );
}
