import type { ReactiveController, ReactiveElement } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { SOURCE } from '../../locales/en/source.js';
import { decodeText } from '../../model/homework/text.js';
import { fetchBytes, findById, whenParsed } from './source.js';

/** Has just one of these. */
export interface SourceState {
  readonly isLoading?: boolean;
  readonly text?: string;
  readonly problem?: Phrase;
}

const MOST_BYTES = 20_000_000;

async function fetchText(src: string): Promise<SourceState> {
  const found = await fetchBytes(src, MOST_BYTES, SOURCE);
  return 'code' in found ? { problem: found } : { text: decodeText(found) };
}

/** The text that a `src` names: a URL, or `#id` for an element of the page. */
export class TextSource implements ReactiveController {
  /** Missing while there is no `src`. */
  state?: SourceState;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #src = '';

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  /** Changes `state` at once, and calls back when the text has come or has failed to. */
  follow(src = ''): void {
    if (src === this.#src) return;
    this.#src = src;
    this.state = src ? { isLoading: true } : undefined;
    if (this.#host.isConnected) this.hostConnected();
  }

  hostConnected(): void {
    const { state } = this;
    if (!state || state.text !== undefined) return;
    void this.#read(this.#src).then((next) => {
      if (!next || this.state !== state) return;
      this.state = next;
      this.#onChange();
    });
  }

  async #read(src: string): Promise<SourceState | undefined> {
    if (!src.startsWith('#')) return fetchText(src);
    await new Promise<void>(whenParsed);
    if (!this.#host.isConnected) return undefined;
    const holder = findById(src.slice(1), this.#host);
    return holder ? { text: holder.textContent } : { problem: SOURCE.noElement };
  }
}
