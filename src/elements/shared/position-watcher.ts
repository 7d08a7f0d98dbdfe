/**
 * Calls back whenever an element moves in the viewport, with no polling: an IntersectionObserver
 * whose root is drawn tightly around the element sees it slip out.
 */
export class PositionWatcher {
  readonly #onMove: () => void;
  #observer?: IntersectionObserver;

  constructor(onMove: () => void) {
    this.#onMove = onMove;
  }

  /** Watches from where the element is now. `visiblePart` is below 1 where a parent clips it. */
  watch(element: Element, visiblePart = 1): void {
    this.stop();
    const page = element.ownerDocument;
    const box = element.getBoundingClientRect();
    const viewport = page.compatMode === 'BackCompat' ? page.body : page.documentElement;
    const margins = [
      box.top,
      viewport.clientWidth - box.right,
      viewport.clientHeight - box.bottom,
      box.left,
    ];
    this.#observer = new IntersectionObserver(
      (entries) => {
        const now = element.getBoundingClientRect();
        const { intersectionRatio } = entries.at(-1)!;
        if (now.x !== box.x || now.y !== box.y || now.width !== box.width) {
          this.watch(element);
          this.#onMove();
        } else if (Math.abs(intersectionRatio - visiblePart) > 0.001) {
          this.watch(element, intersectionRatio);
        }
      },
      {
        root: page,
        rootMargin: margins.map((margin) => `${-Math.floor(margin)}px`).join(' '),
        threshold: [Math.max(0, visiblePart - 0.001), Math.min(1, visiblePart + 0.001)],
      },
    );
    this.#observer.observe(element);
  }

  stop(): void {
    this.#observer?.disconnect();
  }
}
