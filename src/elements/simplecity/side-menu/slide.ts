import type { LitElement, ReactiveController } from 'lit';
import { reactive } from '../../shared/reactive.js';

export type SlideStatus = 'hidden' | 'opening' | 'visible' | 'closing';

/** Long enough for the pointer to cross a gap or wobble at the edge. */
const CLOSE_DELAY_MS = 300;

/** Tracks the side menu's CSS slide, which can be reversed halfway. */
export class Slide implements ReactiveController {
  readonly #state: { status: SlideStatus };
  readonly #host: LitElement;
  #closeTimer?: number;
  #slides = 0;

  constructor(host: LitElement) {
    this.#host = host;
    this.#state = reactive(host, { status: 'hidden' });
    host.addController(this);
  }

  get status(): SlideStatus {
    return this.#state.status;
  }

  get isOpen(): boolean {
    return this.status === 'opening' || this.status === 'visible';
  }

  async set(isOpen: boolean): Promise<void> {
    clearTimeout(this.#closeTimer);
    if (isOpen === this.isOpen) return;
    const slide = ++this.#slides;
    this.#state.status = isOpen ? 'opening' : 'closing';
    await this.#host.updateComplete;
    // With reduced motion there is no transition, and so nothing to wait for.
    const transitions = this.#host.renderRoot.querySelector('.panel')?.getAnimations() ?? [];
    await Promise.allSettled(transitions.map((transition) => transition.finished));
    if (slide === this.#slides) this.#state.status = isOpen ? 'visible' : 'hidden';
  }

  closeSoon(): void {
    clearTimeout(this.#closeTimer);
    if (this.isOpen) this.#closeTimer = setTimeout(() => void this.set(false), CLOSE_DELAY_MS);
  }

  reset(): void {
    clearTimeout(this.#closeTimer);
    this.#slides++;
    this.#state.status = 'hidden';
  }

  hostDisconnected(): void {
    this.reset();
  }
}
