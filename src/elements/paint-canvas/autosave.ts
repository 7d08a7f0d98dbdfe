import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Drawing } from '../../model/paint/drawing.js';
import { storeNotice } from '../shared/store-notice.js';
import { Store } from '../shared/store.js';
import { FORMAT, pack } from './stored-format.js';

/** Writing takes longer the more there is, so a drawing with more strokes waits for a pause. */
const MOST_STROKES_SAVED_AT_ONCE = 30;
const PAUSE_MS = 600;

/** The page may never run again after either. Both reach the window. */
const LEAVING_EVENTS = ['pagehide', 'visibilitychange'];

interface Easel {
  drawing(): Drawing;
  isBusy(): boolean;
  open(saved: Drawing): void;
}

/** Keeps a drawing under a storage key. */
export class Autosave implements ReactiveController {
  /** Whether storage holds a drawing that was opened here and has not been worked on since. */
  holdsEarlierWork = false;
  readonly #host: ReactiveControllerHost;
  readonly #easel: Easel;
  #key = '';
  #store?: Store<Drawing>;
  /** Runs while there is a change to save. */
  #timer = 0;

  constructor(host: ReactiveControllerHost, easel: Easel) {
    this.#host = host;
    this.#easel = easel;
    host.addController(this);
  }

  /** Opens the key's drawing. A first key with none adopts what is on the sheet. */
  set key(key: string) {
    if (key === this.#key) return;
    this.#flush();
    const hadKey = !!this.#key;
    this.#key = key;
    this.#store = key ? new Store(FORMAT, key) : undefined;
    const saved = this.#store?.load();
    this.holdsEarlierWork = !!saved?.top;
    if (saved?.top || (key && hadKey)) this.#easel.open(saved ?? new Drawing());
    else if (this.#easel.drawing().top) this.changed();
  }

  changed(): void {
    if (!this.#store) return;
    this.holdsEarlierWork = false;
    this.#wait();
    if ((this.#easel.drawing().top?.count ?? 0) <= MOST_STROKES_SAVED_AT_ONCE) this.#flush();
  }

  hostDisconnected(): void {
    this.#flush();
  }

  /** An answer takes the notice's buttons away, so `onAnswer` should move the focus. */
  renderNotice(onAnswer: () => void): unknown {
    return storeNotice(
      this.#store?.problem,
      () => {
        this.#write('overwrite');
        onAnswer();
      },
      () => {
        const saved = this.#store?.load();
        if (saved) this.#easel.open(saved);
        this.#host.requestUpdate();
        onAnswer();
      },
    );
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#easel.isBusy() ? this.#wait() : this.#flush()), PAUSE_MS);
    for (const type of LEAVING_EVENTS) addEventListener(type, this.#flush);
  }

  readonly #flush = (): void => {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.#flush);
    this.#write('save');
  };

  #write(how: 'save' | 'overwrite'): void {
    this.#store?.[how](this.#easel.drawing().strokes.map(pack));
    this.#host.requestUpdate();
  }
}
