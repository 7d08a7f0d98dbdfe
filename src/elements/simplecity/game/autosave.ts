import type { Challenge } from '../../../model/simplecity/challenge.js';
import type { History } from '../../../model/simplecity/history.js';
import { readReplay, writeReplay } from '../../../model/simplecity/replay.js';
import { Store, type StoreProblem } from '../../shared/store.js';

/** The replay holds the undone moves too, so that Redo survives a reload. */
const dataOf = (history: History) => ({
  replay: writeReplay(history, history.length),
  position: history.position,
});

/** Keeps a game's history in storage, once it has a key. */
export class Autosave {
  /** What is stored, as far as this page knows. */
  history?: History;
  #store?: Store<History>;

  get problem(): StoreProblem | undefined {
    return this.#store?.problem;
  }

  open(key: string | undefined, challenge: Challenge): void {
    const read = (data: unknown) => {
      const { replay, position } = data as ReturnType<typeof dataOf>;
      const history = readReplay(replay, challenge);
      history.seek(position | 0);
      if (history.position !== position) throw new RangeError(`No move ${position}`);
      return history;
    };
    this.#store = key ? new Store({ widget: 'simplecity', version: 1, read }, key) : undefined;
    this.reload();
  }

  reload(): History | undefined {
    return (this.history = this.#store?.load());
  }

  save(history: History, how: 'save' | 'overwrite' = 'save'): void {
    if (!this.#store) return;
    this.#store[how](dataOf(history));
    this.history = history;
  }
}
