import { isBuildingType, kindOf } from '../../../model/simplecity/buildings.js';
import type { City } from '../../../model/simplecity/city.js';
import type { Ending, History } from '../../../model/simplecity/history.js';
import { writeReplay } from '../../../model/simplecity/replay.js';
import type { Overlay, SimpleCityEventMap, Tool } from '../events.js';
import { NOTICES, REPORTS } from '../text.js';
import { Autosave } from './autosave.js';
import type { GameLink, Role } from './game-link.js';
import { Setup } from './setup.js';

/** The private channel among a game's tags. */
export interface Signals {
  state: void;
  /** Asks one tag to fire a public event. */
  announce: { link: GameLink; type: keyof SimpleCityEventMap; detail: unknown };
  /** Asks whichever of the menu and the map is showing to take focus. */
  focus: void;
  /** A key went down or up in some tag, or focus left it. */
  key: KeyboardEvent | FocusEvent;
  /** Asks the map to publish its `box`. */
  measure: void;
  box: { matrix: DOMMatrix; width: number; height: number } | undefined;
  nearEdge: boolean;
}

export interface Message {
  readonly text: string;
  readonly isError?: boolean;
  /** Whether it comes with a button that goes back to the play that was just replaced. */
  readonly offersPrevious?: boolean;
}

/** The state that a game's tags share. It changes by requests, and tells the tags by signals. */
export class Game extends EventTarget {
  readonly links = new Set<GameLink>();
  readonly setup = new Setup(this);
  readonly autosave = new Autosave();
  history?: History;
  tool: Tool = 'navigate';
  overlay: Overlay = 'normal';
  /** Shown until the next request. */
  message?: Message;
  /** The last result, for screen readers. */
  report = '';
  /** An ending that the player has not yet dismissed. */
  result?: Ending;
  /** The city as last saved to a file. */
  savedCity?: City;
  #announcedCity?: City;
  readonly #announcedEndings = new WeakSet<Ending>();

  get city(): City | undefined {
    return this.history?.city;
  }

  get hasUnsavedPlay(): boolean {
    return !!this.history?.position && this.city !== this.savedCity;
  }

  get hasFocus(): boolean {
    return [...this.links].some(({ host }) => host.matches(':focus-within'));
  }

  find(role: Role): GameLink | undefined {
    return [...this.links].find((link) => link.role === role);
  }

  signal<K extends keyof Signals>(type: K, detail?: Signals[K]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Why a tool cannot be used now, if it cannot. */
  objectionTo(tool: Tool): string | undefined {
    if (!this.history || !isBuildingType(tool)) return undefined;
    const { city, challenge } = this.history;
    const kind = kindOf(tool);
    return (
      challenge.objectionTo(tool) ??
      (city.budget < kind.cost ? NOTICES.tooDear(kind, city.budget) : undefined)
    );
  }

  /** Takes up earlier play, whose ending is no news. */
  resume(history: History): void {
    if (history.finalEnding) this.#announcedEndings.add(history.finalEnding);
    this.history = history;
  }

  /** Call after any change: draws its consequences, and tells the tags and the page. */
  publish(): void {
    if (this.objectionTo(this.tool)) {
      this.tool = 'navigate';
      this.report += ` ${REPORTS.tool(this.tool)}`;
    }
    const { city, history } = this;
    const ending = history?.ending;
    const isNewEnding = ending && !this.#announcedEndings.has(ending);
    if (isNewEnding) this.#announcedEndings.add(ending);
    if (isNewEnding || this.result !== ending) this.result = isNewEnding ? ending : undefined;
    this.signal('state');

    if (city !== this.#announcedCity && this.links.size) {
      this.#announcedCity = city;
      this.#announce('map', 'simplecity-change', { city });
    }
    if (isNewEnding)
      this.#announce('map', 'simplecity-challenge-end', {
        ...ending,
        replay: writeReplay(history),
      });
  }

  notify(text: string): void {
    this.message = { text };
    this.signal('state');
  }

  fail(text: string): void {
    this.message = { text, isError: true };
    this.signal('state');
    this.announceError(text);
  }

  announceError(message: string): void {
    this.#announce(this.city || !this.find('menu') ? 'map' : 'menu', 'simplecity-error', {
      message,
    });
  }

  #announce(role: Role, type: keyof SimpleCityEventMap, detail: unknown): void {
    const link = this.find(role) ?? [...this.links][0];
    if (link) this.signal('announce', { link, type, detail });
  }
}
