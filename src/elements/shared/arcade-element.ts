import { LitElement, type PropertyDeclaration } from 'lit';
import { containKeys } from './keys.js';
import type { Setting } from './settings.js';

/** Fires an event that bubbles and crosses shadow roots, and returns it. */
export function emit(
  target: EventTarget,
  type: string,
  detail?: unknown,
  cancelable = false,
): Event {
  const event = new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });
  target.dispatchEvent(event);
  return event;
}

/** The base of every tag: it checks settings and keeps the game's keys from the page. */
export class ArcadeElement extends LitElement {
  constructor() {
    super();
    containKeys(this);
  }

  /** Lit's setters all end here, so a setting is mended before anything can read it. */
  override requestUpdate(
    name?: PropertyKey,
    oldValue?: unknown,
    options?: PropertyDeclaration,
  ): void {
    if (options && 'parse' in options) this.#check(name as string, options as Setting);
    super.requestUpdate(name, oldValue, options);
  }

  #check(name: string, { attribute, expected, fallback, parse }: Setting): void {
    const given = Reflect.get(this, name) as string | number | null | undefined;
    const parsed = given == null ? fallback : parse(String(given));
    if (given != null && parsed === undefined) {
      console.warn(
        `<${this.localName}>: ${attribute}="${given}" is ignored; it must be ${expected}.`,
      );
    }
    if ((parsed ?? fallback) !== given) Reflect.set(this, name, parsed ?? fallback);
  }
}
