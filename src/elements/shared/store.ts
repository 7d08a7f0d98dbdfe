export type StoreProblem = 'blocked' | 'damaged' | 'newer' | 'conflict';

export interface StoredFormat<T> {
  /** The widget's name, which keeps two kinds of widget with one `storage-key` apart. */
  readonly widget: string;
  readonly version: number;
  /** Turns data of this version or an older one into a value. Throws if it is damaged. */
  readonly read: (data: unknown, version: number) => T;
}

/**
 * One versioned entry in localStorage. It never replaces text that it could not read or did not see:
 * it sets `problem` and stops saving, until `overwrite` or a good `load`.
 */
export class Store<T> {
  problem?: StoreProblem;
  readonly #format: StoredFormat<T>;
  readonly #key: string;
  #lastSeen: string | null = null;

  constructor(format: StoredFormat<T>, storageKey: string) {
    this.#format = format;
    this.#key = `classroom-arcade:${format.widget}:${storageKey}`;
  }

  load(): T | undefined {
    // Each step names what it means if the next one throws.
    try {
      this.problem = 'blocked';
      this.#lastSeen = localStorage.getItem(this.#key);
      let value: T | undefined;
      if (this.#lastSeen !== null) {
        this.problem = 'damaged';
        const { version, data } = JSON.parse(this.#lastSeen) as { version: number; data: unknown };
        if (!Number.isInteger(version) || version < 1) return undefined;
        if (version > this.#format.version) {
          this.problem = 'newer';
          return undefined;
        }
        value = this.#format.read(data, version);
      }
      this.problem = undefined;
      return value;
    } catch {
      return undefined;
    }
  }

  save(data: unknown): void {
    if (this.problem && this.problem !== 'blocked') return;
    try {
      const stored = localStorage.getItem(this.#key);
      if (stored === null || stored === this.#lastSeen) this.#write(data);
      else this.problem = 'conflict';
    } catch {
      this.problem = 'blocked';
    }
  }

  /** Saves at the player's word, after moving what was there to the first free `…:kept-N` key. */
  overwrite(data: unknown): void {
    // If there is no room for the copy, a later save must not go ahead without one.
    this.#lastSeen = null;
    try {
      const stored = localStorage.getItem(this.#key);
      let copy = 1;
      while (localStorage.getItem(`${this.#key}:kept-${copy}`) !== null) copy++;
      if (stored !== null) localStorage.setItem(`${this.#key}:kept-${copy}`, stored);
      this.#write(data);
    } catch {
      this.problem = 'blocked';
    }
  }

  #write(data: unknown): void {
    const text = JSON.stringify({ version: this.#format.version, data });
    localStorage.setItem(this.#key, text);
    this.#lastSeen = text;
    this.problem = undefined;
  }
}
