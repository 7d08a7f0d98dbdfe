import { css, type CSSResult, type LitElement, type ReactiveController } from 'lit';
import { reactive } from './reactive.js';
import { useStyles } from './sheets.js';
import { whenParsed } from './source.js';
import { hostBox } from './theme.js';

const commonStyles = css`
  .stand-in {
    max-height: 100%;
  }
  :host(:disabled) div {
    visibility: hidden;
  }
`;

/** Whether a tag is being drawn for someone who cannot wait for an observer, as a printer cannot. */
export let isHurrying = false;

/** Whether an element is in view, or just behind it, or within this many screens ahead. */
function isNear(element: Element, screensAhead: number): boolean {
  const { top, bottom, left, right, width } = element.getBoundingClientRect();
  const reach = 1 + screensAhead;
  const isLevel = bottom > -innerHeight && top < reach * innerHeight;
  return width > 0 && isLevel && right > -innerWidth && left < reach * innerWidth;
}

/**
 * Holds the place of a tag that has not yet been near the screen. The tag is updated as usual, so its
 * work, events and form value do not wait: only its drawing does. Once drawn, it stays so.
 */
export class StandIn implements ReactiveController {
  readonly #host: LitElement;
  readonly #state: { isWanted: boolean };
  /** The first has the tag's height. Tab lands on that, and Shift+Tab on the second. */
  #stops: HTMLElement[] = [];
  #watching?: AbortController;
  #hasScrolled = false;

  constructor(host: LitElement) {
    this.#host = host;
    this.#state = reactive(host, { isWanted: false });
    host.addController(this);
  }

  /** Whether the tag is to be drawn. */
  get isWanted(): boolean {
    return this.#state.isWanted;
  }

  /** Call in each update. The styles give `.stand-in` the tag's height, which may depend on `kind`. */
  show(name: string, styles: CSSResult, kind = ''): void {
    if (!this.#stops.length) {
      useStyles(this.#host.renderRoot as ShadowRoot, [hostBox, commonStyles, styles]);
      this.#stops = [this.#addStop(false), this.#addStop(true)];
    }
    for (const stop of this.#stops) stop.setAttribute('aria-label', name);
    this.#stops[0]!.className = `stand-in ${kind}`;
    if (this.#host.isConnected) this.hostConnected();
  }

  /** Gives its place to what `draw` renders. */
  giveWay(draw: () => void): void {
    const host = this.#host;
    // WebKit lays new content out as empty at first, and near the end of a page would scroll back.
    const minHeight =
      this.#stops.length && (scrollY || this.#hasScrolled) && `${host.offsetHeight}px`;
    const prop = minHeight && host.animate({ minHeight: [minHeight, minHeight] }, 1000);
    this.hostDisconnected();
    for (const stop of this.#stops.splice(0)) stop.remove();
    draw();
    if (!prop) return;
    host.getBoundingClientRect();
    prop.cancel();
  }

  /** Has the tag drawn in its next update. */
  drawSoon(): void {
    this.#state.isWanted = true;
  }

  readonly drawNow = (): void => {
    if (!this.#stops.length) return;
    this.drawSoon();
    isHurrying = true;
    try {
      this.#host['performUpdate']();
    } finally {
      isHurrying = false;
    }
  };

  hostConnected(): void {
    if (!this.#stops.length) return;
    this.#watching ??= this.#watch();
    // By then the other tags have their places too, and one layout does for all.
    whenParsed(this.#drawIfInView);
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  readonly #drawIfInView = (): void => {
    if (this.#stops.length && isNear(this.#host, 0)) this.drawSoon();
  };

  /** A screen reader stops at an image, and scrolls to it. */
  #addStop(isLast: boolean): HTMLElement {
    const { renderRoot } = this.#host;
    const stop = renderRoot.appendChild(document.createElement('div'));
    stop.setAttribute('role', 'img');
    stop.tabIndex = 0;
    stop.onfocus = () => {
      stop.blur();
      this.drawNow();
      const parts = [...renderRoot.querySelectorAll<HTMLElement>('*')];
      // One that is hidden or disabled does not take the focus.
      for (const part of isLast ? parts.reverse() : parts) {
        if (part.tabIndex >= 0 && !this.#host.matches(':focus-within')) part.focus();
      }
    };
    return stop;
  }

  #watch(): AbortController {
    const watching = new AbortController();
    const { signal } = watching;
    // Unlike an observer's margin, this works in any frame or scrolling box, and before a jump is painted.
    const lookAhead = () => {
      this.#hasScrolled = true;
      if (isNear(this.#host, 1)) this.drawSoon();
    };
    addEventListener('scroll', lookAhead, { capture: true, signal });
    addEventListener('beforeprint', this.drawNow, { signal });
    // For every other way of coming into view, such as being shown.
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)!.isIntersecting && this.drawSoon(),
    );
    observer.observe(this.#host);
    signal.onabort = () => observer.disconnect();
    return watching;
  }
}
