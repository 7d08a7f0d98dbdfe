/** Pixels left around a clipped element, so that sliding out from under its parent's edge shows more of it. */
const SLACK = 2;

/** The elements around this one as it is laid out, through slots and shadow roots. */
function* ancestorsOf(element: Element): Generator<Element> {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const parent = element.assignedSlot ?? element.parentElement ?? host;
  if (!(parent instanceof Element)) return;
  yield parent;
  yield* ancestorsOf(parent);
}

/**
 * Calls back whenever an element moves in the viewport, with no polling: an IntersectionObserver
 * whose root is drawn tightly around the element sees it slip out.
 */
export class PositionWatcher {
  readonly #onMove: () => void;
  #watching?: AbortController;

  constructor(onMove: () => void) {
    this.#onMove = onMove;
  }

  /** Watches from where the element is now. `visiblePart` is below 1 where a parent clips it. */
  watch(element: Element, visiblePart = 1): void {
    this.stop();
    const { signal } = (this.#watching = new AbortController());
    const page = element.ownerDocument;
    const box = element.getBoundingClientRect();
    const viewport = page.compatMode === 'BackCompat' ? page.body : page.documentElement;
    const margins = [
      box.top,
      viewport.clientWidth - box.right,
      viewport.clientHeight - box.bottom,
      box.left,
    ];
    const check = (partNow: number) => {
      const now = element.getBoundingClientRect();
      if (now.x !== box.x || now.y !== box.y || now.width !== box.width) {
        this.watch(element);
        this.#onMove();
      } else if (Math.abs(partNow - visiblePart) > 0.001) {
        this.watch(element, partNow);
      }
    };
    const isClipped = visiblePart < 0.999;
    const slack = isClipped ? SLACK : 0;
    const observer = new IntersectionObserver(
      (entries) => check(entries.at(-1)!.intersectionRatio),
      {
        root: page,
        rootMargin: margins.map((margin) => `${slack - Math.floor(margin)}px`).join(' '),
        threshold: [Math.max(0, visiblePart - 0.001), Math.min(1, visiblePart + 0.001)],
      },
    );
    observer.observe(element);
    signal.onabort = () => observer.disconnect();
    if (!isClipped) return;
    // Clipped at both ends, it can scroll with just as much of it showing.
    for (const parent of ancestorsOf(element))
      parent.addEventListener('scroll', () => check(visiblePart), { signal });
  }

  stop(): void {
    this.#watching?.abort();
  }
}
