import type { Format } from '../work.js';
import { Store, type Found, type Place } from './store.js';

/** A copy of a big drawing can take a quarter of all that a site may store. */
export const MOST_COPIES = 2;

/** Why work is not being saved. */
export type Obstacle = 'blocked' | 'damaged' | 'newer' | 'conflict' | 'occupied';

/** What the holder has that the store lacks: more of the stored work, or other work altogether. */
type Lead = 'none' | 'change' | 'replacement';

/** Has a widget's work in hand. */
export interface Holder<T> {
  readonly format: Format<T>;
  /** All that is worth keeping. It must not change afterwards. */
  snapshot(): T;
  /** Takes up other work, or none. */
  open(saved: T | undefined): void;
  /** Takes in what became of this work in another tab. */
  follow(saved: T): void;
  isBlank(saved: T): boolean;
  /** For work that adds up, so that two tabs never conflict. Both grew from `base`. */
  merge?(ours: T, theirs: T, base?: T): T;
  /** Whether nothing in `theirs` is missing from `ours`. */
  contains?(ours: T, theirs: T): boolean;
}

const NOTHING = { state: 'empty' } as const;

/** Keeps a holder's work in a place. It replaces nothing that the holder has not seen, unless told to. */
export class Keeper<T> {
  obstacle?: Obstacle;
  /** Whether the player has this very work in a file, or a form has sent it. */
  isHandedOver = false;
  /** The kept copies, by number, oldest first. */
  copies: readonly number[] = [];
  readonly #place: Place;
  readonly #holder: Holder<T>;
  #key = '';
  #store?: Store<T>;
  /** The entry as it was last read or written here. */
  #seen: Found<T> = NOTHING;
  #lead: Lead = 'none';
  #isReadOnly = false;

  constructor(place: Place, holder: Holder<T>) {
    this.#place = place;
    this.#holder = holder;
  }

  get key(): string {
    return this.#key;
  }

  get isReadOnly(): boolean {
    return this.#isReadOnly;
  }

  /** Whether the holder has work that is stored nowhere. */
  get isAhead(): boolean {
    return this.#lead !== 'none';
  }

  /** Work that was only looked at gives way to the player's own again. */
  setReadOnly(isReadOnly: boolean): void {
    const isLeaving = this.#isReadOnly && !isReadOnly;
    if (isReadOnly) this.#saveChange();
    this.#isReadOnly = isReadOnly;
    if (isLeaving && this.#store && this.#lead === 'replacement') this.load();
  }

  /** Leaves the work under its key, and opens that of another. A first key takes the work along. */
  moveTo(key: string): void {
    if (key === this.#key) return;
    this.#saveChange();
    if (this.#key) return this.startOver(key);
    const holder = this.#holder;
    const ours = holder.snapshot();
    this.#use(key);
    const theirs = this.#read().value;
    if (holder.isBlank(ours)) {
      if (theirs) this.#open(theirs);
    } else if (!theirs || holder.isBlank(theirs)) {
      this.changed();
    } else if (holder.merge) {
      holder.open(this.isAhead ? holder.merge(ours, theirs) : holder.merge(theirs, ours));
      this.#lead = 'change';
    } else if (this.isAhead) {
      this.#lead = 'replacement';
    } else {
      this.#open(theirs);
    }
  }

  /** Opens the work under a key, or none. It takes nothing along, and saves nothing first. */
  startOver(key: string): void {
    this.#use(key);
    this.load();
  }

  /** Call when the holder has carried its work further. */
  changed(): void {
    if (this.#lead === 'none') this.#lead = 'change';
    this.isHandedOver = false;
  }

  /** Lets the holder take up work that the page gives it. What is stored is then kept as a copy. */
  replace(takeUp: () => void): void {
    this.#saveChange();
    takeUp();
    this.#lead = 'replacement';
    this.isHandedOver = true;
  }

  /** Writes whatever is not yet stored, so any call retries one that failed. */
  save(): void {
    if (!this.isAhead || this.#isReadOnly) return;
    this.#attempt((store) => {
      this.obstacle = this.#makeWay(store);
      if (!this.obstacle) this.#write(store);
    });
  }

  /** Call when the entry may have changed elsewhere. With no new work here, it writes nothing. */
  catchUp(): void {
    if (this.isAhead) return this.save();
    const before = this.#seen;
    const found = this.#read();
    if (found !== before && found.value) this.#holder.follow(found.value);
  }

  /** Drops the holder's work for what is stored. */
  load(): void {
    this.#open(this.#read().value);
  }

  /** At the player's word, saves over whatever is stored. The oldest copy makes way for a copy of that. */
  overwrite(): void {
    this.#attempt((store) => {
      const { text } = store;
      if (this.copies.length >= MOST_COPIES) store.dropCopy(this.copies[0]!);
      if (text !== undefined) store.addCopy(text);
      this.#write(store);
    });
  }

  /** The copy and the holder's work change places. Gives false if the copy cannot be read. */
  openCopy(number: number): boolean | undefined {
    return this.#attempt((store) => {
      const saved = store.decode(store.readCopy(number)).value;
      if (!saved) return false;
      const ours = this.#holder.snapshot();
      if (!this.#holder.isBlank(ours)) store.addCopy(store.encode(ours));
      this.#holder.open(saved);
      this.changed();
      this.save();
      if (!this.isAhead) store.dropCopy(number);
      return true;
    });
  }

  dropCopy(number: number): void {
    this.#attempt((store) => store.dropCopy(number));
  }

  #use(key: string): void {
    this.#key = key;
    this.#store = key ? new Store(this.#place, this.#holder.format, key) : undefined;
    this.#seen = NOTHING;
    this.obstacle = undefined;
    this.copies = [];
  }

  #open(saved: T | undefined): void {
    this.#holder.open(saved);
    this.#lead = 'none';
    this.isHandedOver = false;
  }

  /** A replacement waits, since the page may have meant it for settings that it has yet to give. */
  #saveChange(): void {
    if (this.#lead === 'change') this.save();
  }

  #read(): Found<T> {
    this.#attempt((store) => {
      this.#seen = this.#find(store);
      this.obstacle = obstacleIn(this.#seen);
    });
    return this.#seen;
  }

  #find(store: Store<T>): Found<T> {
    const { text } = store;
    return text === this.#seen.text ? this.#seen : store.decode(text);
  }

  /** Sees to it that writing loses nothing, or tells why it would. */
  #makeWay(store: Store<T>): Obstacle | undefined {
    const holder = this.#holder;
    const found = this.#find(store);
    if (found.state !== 'sound') return obstacleIn(found);
    const isAsLeft = found === this.#seen && this.obstacle !== 'conflict';
    if (isAsLeft && this.#lead === 'change') return undefined;

    const ours = holder.snapshot();
    const theirs = found.value;
    const isCovered = holder.contains?.(ours, theirs) ?? found.text === store.encode(ours);
    if (isCovered || holder.isBlank(theirs)) return undefined;
    if (this.#lead === 'replacement') {
      if (store.copyNumbers.length >= MOST_COPIES) return 'occupied';
      store.addCopy(found.text);
      return undefined;
    }
    if (!holder.merge) return 'conflict';
    holder.follow(holder.merge(ours, theirs, this.#seen.value));
    this.#seen = found;
    return undefined;
  }

  #write(store: Store<T>): void {
    const value = this.#holder.snapshot();
    const text = store.encode(value);
    store.write(text);
    this.#seen = { state: 'sound', text, value };
    this.#lead = 'none';
    this.obstacle = undefined;
  }

  #attempt<R>(action: (store: Store<T>) => R): R | undefined {
    const store = this.#store;
    if (!store) return undefined;
    try {
      const result = action(store);
      this.copies = store.copyNumbers;
      return result;
    } catch {
      this.obstacle = 'blocked';
      return undefined;
    }
  }
}

const obstacleIn = ({ state }: Found<unknown>): Obstacle | undefined =>
  state === 'damaged' || state === 'newer' ? state : undefined;
