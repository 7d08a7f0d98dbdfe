import type { ReactiveController, ReactiveElement } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { SOURCE } from '../../locales/en/source.js';

/** Has just one of these. */
export interface SourceState {
  readonly isLoading?: boolean;
  readonly text?: string;
  readonly problem?: Phrase;
}

/** Looks in the tree that a node is in, and then in each tree around that. */
export function findById(id: string, near: Node): Element | null {
  const root = near.getRootNode() as Document | ShadowRoot;
  return root.getElementById(id) ?? (root instanceof ShadowRoot ? findById(id, root.host) : null);
}

async function fetchText(src: string): Promise<SourceState> {
  try {
    const response = await fetch(src);
    if (!response.ok) return { problem: SOURCE.status({ status: response.status }) };
    return { text: await response.text() };
  } catch {
    return { problem: SOURCE.unreachable };
  }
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
    // The element may come after the tag, in the markup or in the script that is running.
    await new Promise((resolve) => {
      if (document.readyState !== 'loading') resolve(undefined);
      else document.addEventListener('readystatechange', resolve, { once: true });
    });
    if (!this.#host.isConnected) return undefined;
    const holder = findById(src.slice(1), this.#host);
    return holder ? { text: holder.textContent } : { problem: SOURCE.noElement };
  }
}
