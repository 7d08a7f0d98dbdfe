import { demand, isList, type Format } from '../work.js';
import type { History } from './history.js';
import { continues, hasMoves, readReplay, writeWholeReplay } from './replay.js';

/** Each is a replay, with its undone moves. */
export interface Autosave {
  readonly play?: string;
  /** Play that something else took the place of, oldest first. */
  readonly earlier: readonly string[];
  /** The cities that the page's script gave, each as a replay with no moves. */
  readonly given?: readonly string[];
}

/** Version 1 wrote all moves as one replay, and counted those in effect. */
function migratePlay(data: unknown): string {
  const { replay, position } = data as { replay: string; position: number };
  const history = readReplay(replay);
  history.seek(position | 0);
  demand(history.position === position);
  return writeWholeReplay(history);
}

function migrate(data: unknown): Autosave {
  const { previous } = data as { previous?: unknown };
  return { play: migratePlay(data), earlier: previous ? [migratePlay(previous)] : [] };
}

const isTexts = (data: unknown): boolean =>
  isList(data) && data.every((text) => typeof text === 'string');

/** `read` plays a replay under the present terms, and throws if they refuse it. */
export const autosaveFormat = (read: (replay: string) => History): Format<Autosave> => ({
  widget: 'simplecity',
  version: 2,
  write: (autosave) => autosave,
  read(data, version) {
    const { play, earlier, given = [] } = version === 1 ? migrate(data) : (data as Autosave);
    demand(isTexts(earlier) && isTexts(given));
    if (play !== undefined) read(play);
    return { play, earlier, given };
  },
});

export const isBlankAutosave = ({ play, earlier }: Autosave): boolean =>
  !hasMoves(play) && !earlier.length;

/** Whether every move of theirs is in ours. */
export const holdsAll = (ours: Autosave, theirs: Autosave): boolean =>
  [theirs.play ?? '', ...theirs.earlier]
    .filter(hasMoves)
    .every((replay) => ours.earlier.includes(replay) || continues(ours.play ?? '', replay));
