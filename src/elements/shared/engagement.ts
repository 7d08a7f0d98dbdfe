import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { reactive } from './reactive.js';

/**
 * Whether the player has clicked, tapped or tabbed into a widget. Until then it leaves the wheel and
 * swipes to the page. It ends when focus or a press goes elsewhere, or by `set(false)`.
 */
export class Engagement implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #isOurs: (target: EventTarget) => boolean;
  readonly #state: { isOn: boolean };

  /** `isOurs` names other elements in which a press or focus does not count as leaving. */
  constructor(
    host: ReactiveControllerHost & HTMLElement,
    isOurs: (target: EventTarget) => boolean = (target) => target === host,
  ) {
    this.#host = host;
    this.#isOurs = isOurs;
    this.#state = reactive(host, { isOn: false });
    // A swipe ends in no click and moves no focus, so it never engages.
    host.addEventListener('click', () => this.set(true), true);
    host.addEventListener('focusin', () => this.set(true));
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#state.isOn;
  }

  /** Whether this is a finger on a widget that is not yet awake. It scrolls or wakes, and does no more. */
  isAsleepFor({ pointerType }: PointerEvent): boolean {
    return pointerType === 'touch' && !this.isOn;
  }

  set(isOn: boolean): void {
    if (isOn === this.#state.isOn) return;
    this.#state.isOn = isOn;
    const page = this.#host.ownerDocument;
    for (const type of ['pointerdown', 'focusin']) {
      if (isOn) page.addEventListener(type, this.#leaveIfOutside, true);
      else page.removeEventListener(type, this.#leaveIfOutside, true);
    }
  }

  hostDisconnected(): void {
    this.set(false);
  }

  readonly #leaveIfOutside = (event: Event): void => {
    // A closed shadow root hides the path, and shows only its host.
    const root = this.#host.getRootNode();
    const isHidden = root instanceof ShadowRoot && root.mode === 'closed';
    const isInside = (target: EventTarget) =>
      this.#isOurs(target) || (isHidden && target === root.host);
    if (!event.composedPath().some(isInside)) this.set(false);
  };
}

/** A `touchmove` listener. Chromium would take a quick drag for a fling, and spend the next tap on stopping it. */
export const holdPageWhile = (isHolding: () => boolean) => ({
  passive: false,
  handleEvent(event: Event): void {
    if (isHolding() && event.cancelable) event.preventDefault();
  },
});
