import type { LitElement, ReactiveController } from 'lit';
import { emit } from '../../shared/arcade-element.js';
import type { SimpleCityRequestMap } from '../events.js';
import { Game, type Signals } from './game.js';
import { applyRequest, REQUEST_TYPES } from './requests.js';

export type Role = 'menu' | 'map' | 'side-menu' | 'game';
type Host = LitElement & { game?: string };
type Listeners = { [K in keyof Signals]?: (detail: Signals[K]) => void };

/** Every tag that is in a document. A game lives only as long as a tag refers to it. */
const connectedLinks = new Set<GameLink>();
const heardRequests = new WeakSet<Event>();
const playerRequests = new WeakSet<Event>();

function enclosingGame(element: Element): Element | undefined {
  const root = element.getRootNode();
  return (
    element.closest('simplecity-game') ??
    (root instanceof ShadowRoot ? enclosingGame(root.host) : undefined)
  );
}

/** Joins a tag to its game: requests go out as DOM events, and signals come back. */
export class GameLink implements ReactiveController {
  game = new Game();
  readonly host: Host;
  readonly role: Role;
  readonly #listeners: Listeners;
  readonly #waiting: (() => void)[] = [];
  #scope?: Node;
  #name?: string;
  #subscription?: AbortController;

  constructor(host: Host, role: Role, listeners: Listeners = {}) {
    this.host = host;
    this.role = role;
    this.#listeners = {
      state: () => host.requestUpdate(),
      announce: ({ link, type, detail }) => link === this && emit(host, type, detail),
      ...listeners,
    };
    for (const type of REQUEST_TYPES) host.addEventListener(type, this.#hear);
    host.addController(this);
  }

  /** A move by the player, in this tag. */
  request<K extends keyof SimpleCityRequestMap>(
    type: K,
    detail?: SimpleCityRequestMap[K]['detail'],
  ): void {
    playerRequests.add(emit(this.host, type, detail, true));
  }

  /** A move by the page, made by writing a property. It waits until the tag has found its game. */
  requestForPage<K extends keyof SimpleCityRequestMap>(
    type: K,
    detail: SimpleCityRequestMap[K]['detail'],
  ): void {
    this.whenConnected(() => emit(this.host, type, detail, true));
  }

  whenConnected(action: () => void): void {
    if (connectedLinks.has(this)) action();
    else this.#waiting.push(action);
  }

  hostConnected(): void {
    const wrapper = enclosingGame(this.host);
    const name = (!wrapper && this.host.game) || '';
    if (name !== (this.#name ?? name)) this.game = new Game();
    this.#scope = wrapper ?? this.host.getRootNode();
    this.#name = name;

    const peers = [...connectedLinks].filter(
      (link) => link.#scope === this.#scope && link.#name === name,
    );
    const theirs = peers[0]?.game;
    // A tag that is put back brings its game along, unless another is being played here.
    const game = theirs && (theirs.city || !this.game.city) ? theirs : this.game;
    connectedLinks.add(this);
    for (const link of [...peers, this]) if (link === this || link.game !== game) link.#join(game);

    for (const action of this.#waiting.splice(0)) action();

    // The keys of a game tag's own three reach the game through their links.
    if (this.role === 'game') return;
    for (const type of ['keydown', 'keyup', 'focusout'])
      this.host.renderRoot.addEventListener(type, this.#relayKey);
  }

  hostUpdate(): void {
    if (
      this.host.isConnected &&
      !enclosingGame(this.host) &&
      (this.host.game ?? '') !== this.#name
    ) {
      this.hostDisconnected();
      this.hostConnected();
    }
  }

  hostDisconnected(): void {
    connectedLinks.delete(this);
    this.#leave();
    this.game.setup.review();
  }

  #join(game: Game): void {
    this.#leave();
    this.game = game;
    game.links.add(this);
    const { signal } = (this.#subscription = new AbortController());
    for (const [type, listener] of Object.entries(this.#listeners)) {
      game.addEventListener(type, (event) => listener((event as CustomEvent<never>).detail), {
        signal,
      });
    }
    game.setup.review(true);
    this.host.requestUpdate();
  }

  #leave(): void {
    this.#subscription?.abort();
    this.game.links.delete(this);
  }

  readonly #relayKey = (event: Event): void => this.game.signal('key', event as KeyboardEvent);

  /** The wait lets every listener above have its say. */
  readonly #hear = (event: Event): void => {
    if (heardRequests.has(event)) return;
    heardRequests.add(event);
    queueMicrotask(() => {
      heardRequests.delete(event);
      if (!event.defaultPrevented)
        applyRequest(this.game, event as CustomEvent, playerRequests.has(event));
    });
  };
}
