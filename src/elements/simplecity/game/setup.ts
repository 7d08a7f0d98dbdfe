import type { BuildingType } from '../../../model/simplecity/buildings.js';
import { Challenge } from '../../../model/simplecity/challenge.js';
import { City } from '../../../model/simplecity/city.js';
import { NEW_GAME_SIZES } from '../../../model/simplecity/grid.js';
import { History } from '../../../model/simplecity/history.js';
import { isSameCity, readReplay, writeReplay } from '../../../model/simplecity/replay.js';
import { ERRORS } from '../text.js';
import type { Game } from './game.js';
import { loadSource } from './loading.js';

/** What an author sets on a map or a game tag. */
export interface Settings {
  storageKey?: string;
  src?: string;
  size?: number;
  goal?: string;
  turnLimit?: number;
  allow?: string;
}

const START = ['src', 'size'] as const;
const TERMS = ['goal', 'turnLimit', 'allow'] as const;
const ALL = ['storageKey', ...START, ...TERMS] as const;

/** Runs once the tags that follow in the markup exist. */
export function whenParsed(action: () => void): void {
  if (document.readyState !== 'loading') queueMicrotask(action);
  else document.addEventListener('readystatechange', action, { once: true });
}

/** Each start and challenge has its own autosave, so that changing them neither resumes nor erases one. */
function autosaveKey(settings: Settings): string | undefined {
  const parts = [...START, ...TERMS].flatMap((name) =>
    settings[name] ? `${name}=${settings[name]}` : [],
  );
  return settings.storageKey && [settings.storageKey, ...parts].join('|');
}

/** Turns the tags' settings into the game's challenge, autosave and first city. */
export class Setup {
  challenge = new Challenge();
  goalError?: string;
  /** The city that `src` or `size` gives. */
  home?: City;
  /** Set while `src` is on its way. */
  loading?: Promise<City>;
  readonly #game: Game;
  #settings?: Settings;
  #hasBegun = false;
  #isReviewDue = false;
  #hasNewTag = false;
  #whenReady?: () => void;

  constructor(game: Game) {
    this.#game = game;
  }

  get hasSource(): boolean {
    return !!this.#settings?.src;
  }

  /** The one city that this game's challenge may start from. */
  get requiredStart(): City | undefined {
    return this.challenge.isFreePlay ? undefined : this.home;
  }

  /** A challenge with no city of its own takes an empty one, or the one being played. */
  readonly isFairStart = (start: City): boolean =>
    this.challenge.isFreePlay ||
    [this.home ?? City.create(start.size), this.#game.history?.start].some(
      (fair) => fair && isSameCity(fair, start),
    );

  /** Runs an action now, or once the challenge and its city are known. The latest one wins. */
  whenReady(action: () => void): void {
    this.#whenReady = action;
    this.#runIfReady();
  }

  /** Call when a tag has come or gone, or a setting has changed. */
  review(isNewTag = false): void {
    this.#hasNewTag ||= isNewTag;
    if (this.#isReviewDue) return;
    this.#isReviewDue = true;
    whenParsed(() => {
      // A changed setting starts afresh, but a late tag catches up with the game as it is.
      const mayReplace = !this.#hasNewTag;
      this.#isReviewDue = this.#hasNewTag = false;
      this.#apply(mayReplace);
      this.#runIfReady();
    });
  }

  #runIfReady(): void {
    if (!this.#settings || this.#isReviewDue || this.loading) return;
    const action = this.#whenReady;
    this.#whenReady = undefined;
    action?.();
  }

  #apply(mayReplace: boolean): void {
    const game = this.#game;
    const tags = [game.find('map'), game.find('game')].flatMap((link) =>
      link ? (link.host as Settings) : [],
    );
    if (!tags.length) return;
    const settings: Settings = Object.fromEntries(
      ALL.map((name) => [name, tags.map((tag) => tag[name]).find(Boolean)]),
    );
    const before = this.#settings;
    const hasChanged = (names: readonly (keyof Settings)[]) =>
      names.some((name) => before?.[name] !== settings[name]);
    this.#settings = settings;

    if (hasChanged(TERMS)) this.#setChallenge(settings);
    if (hasChanged(ALL)) game.autosave.open(autosaveKey(settings), this.challenge);
    const isAlone = !this.#hasBegun && !!game.find('map') && !game.find('menu');
    const mustStart = (hasChanged(START) && !!(settings.src ?? settings.size)) || isAlone;
    const mayStart = !game.history || (mayReplace && hasChanged(ALL));
    const stored = mayStart && (mustStart || game.history) && game.autosave.history;
    if (stored) game.resume(stored);
    if (hasChanged(START)) this.home = this.loading = undefined;
    if (mustStart) void this.#begin(settings, mayStart && !stored);
    game.publish();
    if (hasChanged(TERMS) && this.goalError) game.announceError(this.goalError);
  }

  #setChallenge({ goal, turnLimit, allow: types }: Settings): void {
    const allow = types?.split(' ') as BuildingType[] | undefined;
    try {
      this.goalError = undefined;
      this.challenge = new Challenge({ goal, turnLimit, allow });
    } catch (error) {
      this.goalError = ERRORS.goal(goal!, (error as Error).message);
      this.challenge = new Challenge({ allow });
    }
    const { history } = this.#game;
    if (!history) return;
    try {
      this.#game.history = readReplay(writeReplay(history), this.challenge);
    } catch {
      // The play so far breaks the new `allow`.
      this.#game.history = new History(history.start, this.challenge);
    }
  }

  async #begin({ src, size = NEW_GAME_SIZES.usual }: Settings, shouldOpen: boolean): Promise<void> {
    const game = this.#game;
    const playing = game.history;
    this.#hasBegun = true;
    const loading = (this.loading = src ? loadSource(src, [...game.links][0]!.host) : undefined);
    const home = loading ? await loading.catch((error: Error) => error) : City.create(size);
    if (loading !== this.loading) return;
    this.loading = undefined;
    // A game that was started during the wait is left alone.
    const isWanted = shouldOpen && game.history === playing;
    if (home instanceof Error) {
      if (isWanted) game.fail(ERRORS.save(src!, home.message));
    } else {
      this.home = home;
      if (isWanted) [game.history, game.message] = [new History(home, this.challenge), undefined];
    }
    game.publish();
    this.#runIfReady();
  }
}
