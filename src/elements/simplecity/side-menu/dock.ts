import type { LitElement, ReactiveController } from 'lit';
import { PositionWatcher } from '../../shared/position-watcher.js';
import { surfaceMatrix } from '../../shared/surface.js';
import type { Signals } from '../game/game.js';

/** As in the side menu's styles. */
const WIDTH = 204;

/** Lays the side menu over the right edge of the map's box, whatever wraps or transforms either. */
export class Dock implements ReactiveController {
  readonly #host: LitElement;
  readonly #watcher: PositionWatcher;

  /** `askForBox` must lead to a call of `place`. */
  constructor(host: LitElement, askForBox: () => void) {
    this.#host = host;
    this.#watcher = new PositionWatcher(askForBox);
    host.addController(this);
  }

  /** Without a box, there is nothing to dock to and nothing shows. */
  place(box: Signals['box']): void {
    const { style, renderRoot } = this.#host;
    const ruler = renderRoot.querySelector('.ruler');
    this.#watcher.stop();
    for (const name of ['--_placement', '--_height']) style.removeProperty(name);
    if (!box || !ruler) return;
    // Both are measured only now, since taking the menu out of its place can scroll the page.
    const placement = surfaceMatrix(ruler, 100, 100)
      .inverse()
      .multiply(box.matrix())
      .translate(box.width - WIDTH);
    // A hidden parent leaves nothing to measure; the watcher sees it being shown.
    if (Number.isFinite(placement.a)) {
      style.setProperty('--_placement', String(placement));
      style.setProperty('--_height', `${box.height}px`);
    }
    this.#watcher.watch(this.#host);
  }

  hostDisconnected(): void {
    this.#watcher.stop();
  }
}
