import type { BuildingType } from '../../../model/simplecity/buildings.js';
import { Challenge } from '../../../model/simplecity/challenge.js';
import { City } from '../../../model/simplecity/city.js';
import { NEW_GAME_SIZES } from '../../../model/simplecity/grid.js';
import { History } from '../../../model/simplecity/history.js';
import { isSameCity, readReplay, writeReplay } from '../../../model/simplecity/replay.js';
import { ERRORS } from '../text.js';
import type { Game } from './game.js';
import type { GameLink } from './game-link.js';
import { loadSource } from './loading.js';
import { ALL, autosaveKey, settingsOf, START, type Settings } from './settings.js';

/** Runs once the tags that follow in the markup exist. */
export function whenParsed(action: () => void): void {
  if (document.readyState !== 'loading') queueMicrotask(action);
  else document.addEventListener('readystatechange', action, { once: true });
}

/** Turns the tags' settings into the game's challenge, autosave and first city. */
export class Setup {
  challenge = new Challenge();
  goalError?: string;
  /** The city that `src` or `size` gives. */
  #home?: City;
  /** Set while `src` is on its way. */
  loading?: Promise<City>;
  /** Whether the game has ever started by itself, or tried to. */
  hasBegun = false;
  readonly #game: Game;
  #settings?: Settings;
  #isReviewDue = false;
  #hasNewTag = false;
  #whenReady?: () => void;

  constructor(game: Game) {
    this.#game = game;
  }

  get hasSource(): boolean {
    return !!this.#settings?.src;
  }

  /** Whether the game is a challenge that must start from its `src` or `size`. */
  get isFixed(): boolean {
    return !this.challenge.isFreePlay && (this.hasSource || !!this.#home);
  }

  /** A challenge with no city of its own takes an empty one. Any takes the one being played. */
  readonly isFairStart = (start: City): boolean =>
    this.challenge.isFreePlay ||
    [this.isFixed ? this.#home : City.create(start.size), this.#game.history?.start].some(
      (fair) => fair && isSameCity(fair, start),
    );

  /** Starts from `src` or `size` at the player's word, trying a failed `src` again. */
  startAgain(link: GameLink): void {
    if (this.#home) link.request('simplecity-start', { city: this.#home });
    else void this.#begin(true);
    this.#game.signal('state');
  }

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
      const hasNewTag = this.#hasNewTag;
      this.#isReviewDue = this.#hasNewTag = false;
      this.#apply(hasNewTag);
      this.#runIfReady();
    });
  }

  #runIfReady(): void {
    if (!this.#settings || this.#isReviewDue || this.loading) return;
    const action = this.#whenReady;
    this.#whenReady = undefined;
    action?.();
  }

  #apply(hasNewTag: boolean): void {
    const game = this.#game;
    const settings = settingsOf(game);
    if (!settings) return;
    const before = this.#settings;
    const changed = ALL.filter((name) => before?.[name] !== settings[name]);
    const isAlone = !this.hasBegun && !!game.find('map') && !game.find('menu');
    if (before && !changed.length && !isAlone) return;
    this.#settings = settings;

    // New settings mean another game, unless a late tag is catching up or play only gains a key.
    const isLateTag =
      hasNewTag && [before, settings].some((given) => !ALL.some((name) => given?.[name]));
    const onlyGainsKey = changed.every((name) => name === 'storageKey' && !before?.storageKey);
    const keepsPlay = !!game.history && (isLateTag || onlyGainsKey);
    const startsItself = isAlone || !!(settings.src ?? settings.size);
    const hasNewCity = isAlone || START.some((name) => changed.includes(name));

    this.#setChallenge(settings);
    game.autosave.open(autosaveKey(settings), this.challenge);
    const stored = !keepsPlay && (startsItself || game.history) && game.autosave.history;
    if (stored) game.resume(stored);
    else if (keepsPlay) this.#carryPlayOver();
    else if (game.history && !(hasNewCity && startsItself))
      game.history = new History(game.history.start, this.challenge);

    if (hasNewCity) this.#home = this.loading = undefined;
    if (hasNewCity && startsItself) void this.#begin(!keepsPlay && !stored);
    game.publish();
    if (changed.includes('goal') && this.goalError) game.announceError(this.goalError);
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
  }

  /** Puts the play so far under the present challenge, without announcing an ending that it now has. */
  #carryPlayOver(): void {
    const game = this.#game;
    const { history } = game;
    if (!history || history.challenge === this.challenge) return;
    try {
      game.resume(readReplay(writeReplay(history), this.challenge));
    } catch {
      // It breaks the new `allow`.
      game.history = new History(history.start, this.challenge);
    }
  }

  async #begin(shouldOpen: boolean): Promise<void> {
    const game = this.#game;
    const { src, size = NEW_GAME_SIZES.usual } = this.#settings!;
    const playing = game.history;
    this.hasBegun = true;
    const loading = (this.loading = src ? loadSource(src, [...game.links][0]!.host) : undefined);
    const home = loading ? await loading.catch((error: Error) => error) : City.create(size);
    if (loading !== this.loading) return;
    this.loading = undefined;
    // A game that was started during the wait is left alone.
    const isWanted = shouldOpen && game.history === playing;
    if (home instanceof Error) {
      this.#carryPlayOver();
      if (isWanted) game.fail(ERRORS.save(src!, home.message));
    } else {
      this.#home = home;
      if (isWanted) [game.history, game.message] = [new History(home, this.challenge), undefined];
    }
    game.publish();
    this.#runIfReady();
  }
}
