import { clamp, type Point } from '../../../model/geometry.js';
import { SIDES } from '../../../model/simplecity/grid.js';
import { MOST_TURNS_AT_ONCE } from '../../../model/simplecity/moves.js';
import { FrameLoop } from '../../shared/frame-loop.js';
import { ARROW_STEPS, historyKey, isShortcut, keyName } from '../../shared/keys.js';
import { toolOfKey } from '../tool-keys.js';
import { ZOOM_STEP, type MapParts } from './parts.js';

/** In the order of SIDES. Panning goes by the keys' place, whatever the layout prints on them. */
const PAN_CODES = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const STAY = { x: 0, y: 0 };
const PAN_PIXELS_PER_SECOND = 520;

const isScrolledBy = (step: Point, element: Element) =>
  !!step.y && element.matches('.content') && element.scrollHeight > element.clientHeight;

/** The game's keys, which reach the map from any of its tags. */
export class KeyInput {
  readonly #parts: MapParts;
  readonly #held = new Set<Point>();
  readonly #panning: FrameLoop;
  /** Where the cursor returns after the pointer has been used. */
  #lastCursor?: Point;

  constructor(parts: MapParts) {
    this.#parts = parts;
    this.#panning = new FrameLoop(parts.link.host, (seconds) => {
      const step = -seconds * PAN_PIXELS_PER_SECOND;
      for (const { x, y } of this.#held)
        parts.view.move((camera) => camera.pan(x * step, y * step));
    });
    parts.link.host.addController({ hostDisconnected: () => this.#release() });
  }

  handle(event: KeyboardEvent | FocusEvent): void {
    // Once focus has left or Cmd is down, a key's release may never be reported.
    if (!('key' in event) || isShortcut(event)) this.#release();
    if (!('key' in event)) return;
    const direction = SIDES[PAN_CODES.indexOf(event.code)];
    if (event.type === 'keyup') {
      if (direction) this.#held.delete(direction);
    } else if (this.#parts.link.game.city && !event.defaultPrevented) {
      // WebKit on Linux has no `key` for Shift+Tab.
      if (event.code === 'Tab' && !isShortcut(event)) this.#offerTab(event);
      const action = this.#actionFor(event, direction);
      if (action) event.preventDefault();
      action?.();
    }
    this.#panning.running = this.#held.size > 0;
  }

  /** For a player who has come to the surface by keyboard. */
  readonly showCursor = ({ target }: FocusEvent): void => {
    if ((target as Element).matches(':focus-visible') && !this.#parts.aim.isDragging)
      this.#moveCursor(STAY);
  };

  tabOutOfSideMenu(event: KeyboardEvent): void {
    event.preventDefault();
    (event.shiftKey ? this.#parts.view.surface : this.#afterSideMenu)?.focus();
  }

  #release(): void {
    this.#held.clear();
    this.#panning.running = false;
  }

  #actionFor(event: KeyboardEvent, panDirection?: Point): (() => unknown) | undefined {
    const { link, view, cards } = this.#parts;
    if (event.key === 'Escape') return this.#escapeAction();
    const target = event.composedPath()[0] as Element;
    if (target.matches('textarea')) return undefined;
    const historyStep = historyKey(event);
    if (historyStep) return () => link.request(`simplecity-${historyStep}`, null);
    if (isShortcut(event)) return undefined;
    if (panDirection) return () => this.#held.add(panDirection);

    const side = ARROW_STEPS[event.key];
    if (target === view.surface) {
      if (side) return () => this.#moveCursor(side);
      if (event.key === 'Enter' || event.key === ' ') return () => this.#act();
    }
    if (side && cards.cell && target.closest('dialog') && !isScrolledBy(side, target))
      return () => this.#leaveBox(side);

    const zoom = (factor: number) => () => view.move((camera) => camera.zoom(factor));
    const actions: Partial<Record<string, () => void>> = {
      n: () =>
        link.request('simplecity-next-turn', event.shiftKey ? { turns: MOST_TURNS_AT_ONCE } : null),
      f: () => view.move((camera) => camera.fit()),
      '+': zoom(ZOOM_STEP),
      '=': zoom(ZOOM_STEP),
      '-': zoom(1 / ZOOM_STEP),
      '?': () => cards.toggle('help'),
      // The question mark of an Arabic keyboard.
      '\u061f': () => cards.toggle('help'),
    };
    const tool = toolOfKey(event);
    if (tool) return () => link.request('simplecity-select-tool', { tool });
    // AZERTY has its minus among the digits, so the place of QWERTY's counts too.
    return actions[keyName(event)] ?? (event.code === 'Minus' ? actions['-'] : undefined);
  }

  #offerTab(event: KeyboardEvent): void {
    const neighbor = event.shiftKey ? this.#afterSideMenu : this.#parts.view.surface;
    if (event.composedPath()[0] === neighbor)
      this.#parts.link.game.signal('tabIntoSideMenu', event);
  }

  get #afterSideMenu(): HTMLElement | null {
    return this.#parts.link.host.renderRoot.querySelector('.zoom button');
  }

  /** Closes a building's box, and goes on from that building. */
  #leaveBox(step: Point): void {
    const { view, aim, cards } = this.#parts;
    aim.pointAt(cards.cell, true);
    view.surface!.focus({ preventScroll: true });
    this.#moveCursor(step);
  }

  /** With nothing left to back out of, Escape is the page's. */
  #escapeAction(): (() => void) | undefined {
    const { link, aim, cards } = this.#parts;
    if (aim.isDragging) return () => aim.cancel();
    if (cards.name) return () => cards.close();
    if (link.game.session.tool !== 'navigate')
      return () => link.request('simplecity-select-tool', { tool: 'navigate' });
    return undefined;
  }

  #moveCursor(step: Point): void {
    const { link, view, aim, cards } = this.#parts;
    if (cards.cell && step !== STAY) cards.close();
    const { size } = link.game.city!;
    const from = aim.cells[0] ?? this.#lastCursor ?? { x: size >> 1, y: size >> 1 };
    const cursor = {
      x: clamp(from.x + step.x, 0, size - 1),
      y: clamp(from.y + step.y, 0, size - 1),
    };
    aim.pointAt((this.#lastCursor = cursor), true);
    view.move((camera) => camera.reveal(cursor));
  }

  #act(): void {
    const { link, aim, cards } = this.#parts;
    this.#moveCursor(STAY);
    if (link.game.session.tool === 'navigate') cards.inspect(aim.cell!, false);
    else aim.commit();
  }
}
