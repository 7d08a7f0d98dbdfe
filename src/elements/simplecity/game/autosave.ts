import type { Challenge } from '../../../model/simplecity/challenge.js';
import type { History } from '../../../model/simplecity/history.js';
import { readReplay, writeReplay } from '../../../model/simplecity/replay.js';
import { Store, type StoreProblem } from '../../shared/store.js';

interface StoredHistory {
  /** Holds the undone moves too, so that Redo survives a reload. */
  readonly replay: string;
  readonly position: number;
}

const writeHistory = (history: History): StoredHistory => ({
  replay: writeReplay(history, history.length),
  position: history.position,
});

function readHistory({ replay, position }: StoredHistory, challenge: Challenge): History {
  const history = readReplay(replay, challenge);
  history.seek(position | 0);
  if (history.position !== position) throw new RangeError(`No move ${position}`);
  return history;
}

/** Keeps a game's history, and the one that it replaced: in storage, once there is a key. */
export class Autosave {
  /** What is stored, as far as this page knows. */
  history?: History;
  /** The last play that another city took the place of. The player can go back to it. */
  previous?: History;
  #store?: Store<(History | undefined)[]>;
  #challenge?: Challenge;

  get problem(): StoreProblem | undefined {
    return this.#store?.problem;
  }

  open(key: string | undefined, challenge: Challenge): void {
    const read = (data: unknown) => {
      const { previous, ...current } = data as StoredHistory & { previous?: StoredHistory };
      return [readHistory(current, challenge), previous && readHistory(previous, challenge)];
    };
    this.#challenge = challenge;
    this.#store = key ? new Store({ widget: 'simplecity', version: 1, read }, key) : undefined;
    this.reload();
  }

  reload(): History | undefined {
    [this.history, this.previous] = this.#store?.load() ?? [];
    return this.history;
  }

  /** Notes that one history takes another's place, and tells whether any play was set aside. */
  replace(outgoing: History | undefined, incoming: History): boolean {
    const hasPlay =
      !!outgoing?.length && outgoing !== incoming && outgoing.challenge === incoming.challenge;
    if (hasPlay) this.previous = outgoing;
    else if (this.previous === incoming) this.previous = undefined;
    return hasPlay;
  }

  save(history: History, how: 'save' | 'overwrite' = 'save'): void {
    // Play under earlier settings can linger while a new `src` loads, and does not belong under this key.
    if (!this.#store || history.challenge !== this.#challenge) return;
    this.replace(this.history, history);
    this.#store[how]({
      ...writeHistory(history),
      previous: this.previous && writeHistory(this.previous),
    });
    this.history = history;
  }
}
