import type { Phrase } from '../../../locales/catalog.js';
import { MAP } from '../../../locales/en/simplecity.js';
import { clamp, type Point } from '../../../model/geometry.js';
import { holdPageWhile } from '../../shared/engagement.js';
import { isSecondPress } from '../../shared/presses.js';
import { reactive } from '../../shared/reactive.js';
import type { MapParts } from './parts.js';

/** A press that strays no further than this is a click or a tap, on the cell where it began. */
const slopOf = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? 6 : 10);
/** The side menu opens within this distance of the right edge, and no nearer than this to the zoom buttons. */
const EDGE_ZONE = 24;
const PIXELS_PER_WHEEL_UNIT = [1, 32, 400];

/** `press` may yet be a click, a pan or a tool's drag. `spent` waits for the last pointer to lift. */
type Gesture = 'press' | 'pan' | 'drag' | 'spent';

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns the mouse, pens, fingers and the wheel on the surface into aiming, moves and camera motion. */
export class PointerInput {
  /** `hint` tells how to use the map, after the page has taken a wheel turn or a swipe. */
  readonly state: { hint?: Phrase; usesTouch: boolean };
  readonly #parts: MapParts;
  readonly #pointers = new Map<number, Point>();
  #gesture?: Gesture;
  #isNearEdge = false;

  constructor(parts: MapParts) {
    this.#parts = parts;
    this.state = reactive(parts.link.host, { usesTouch: false });
  }

  readonly down = (event: PointerEvent): void => {
    const { link, view, aim, cards, engagement } = this.#parts;
    const point = view.locate(event);
    const cell = view.camera.cellAt(point);
    const isNavigating = link.game.session.tool === 'navigate';
    this.state.usesTouch = event.pointerType === 'touch';
    this.state.hint = undefined;
    this.#setNearEdge(false);
    if (event.button === 2) {
      if (isNavigating) cards.inspect(cell, true);
      else link.request('simplecity-select-tool', { tool: 'navigate' });
    }
    if (event.button > 1) return;
    if (event.pointerType !== 'mouse') link.game.signal('touch', event);
    // A tap that closes the side menu or wakes the map has done its work.
    const isSpent = event.defaultPrevented || (!isNavigating && engagement.isAsleepFor(event));

    // A release can be missed, as when the map is moved mid-gesture.
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, point);
    if (event.isTrusted) view.surface!.setPointerCapture(event.pointerId);
    if (this.#pointers.size > 1 || event.button === 1) {
      // This also keeps the middle button from scrolling the page.
      event.preventDefault();
      aim.cancel();
      this.#gesture = 'pan';
    } else {
      this.#gesture = isSpent ? 'spent' : 'press';
      if (!isSpent && !isNavigating) aim.startDrag(cell);
    }
  };

  readonly move = (event: PointerEvent): void => {
    const { link, view, aim, engagement } = this.#parts;
    const point = view.locate(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType === 'touch') return;
      this.#setNearEdge(this.#isInEdgeZone(point));
      return aim.pointAt(view.camera.cellAt(point));
    }
    if (event.button === 2) this.#abandon();
    if (this.#gesture === 'press' && distance(point, last) > slopOf(event)) {
      // Until the player has tapped in, a finger that moves is scrolling the page.
      if (engagement.isAsleepFor(event)) this.#abandon();
      else this.#gesture = link.game.session.tool === 'navigate' ? 'pan' : 'drag';
    }
    if (this.#gesture === 'pan' && !engagement.isAsleepFor(event))
      this.#pan(event.pointerId, last, point);
    if (this.#gesture === 'drag' && aim.isDragging) aim.pointAt(view.camera.cellAt(point));
  };

  readonly up = (event: PointerEvent): void => {
    const { link, view, aim, cards } = this.#parts;
    const start = this.#pointers.get(event.pointerId);
    if (!start) return;
    this.#pointers.delete(event.pointerId);
    if (aim.isDragging) return aim.commit();
    const isLooking = this.#gesture === 'press' && link.game.session.tool === 'navigate';
    // The first half of a double tap may have moved the building out from under its box.
    if (isLooking && !(cards.cell && isSecondPress(event)))
      cards.inspect(view.camera.cellAt(start), false);
  };

  readonly cancel = (event: PointerEvent): void => {
    this.#pointers.delete(event.pointerId);
    this.#abandon();
    if (!this.#parts.engagement.isOn) this.state.hint = MAP.swipeHint;
  };

  readonly leave = (event: PointerEvent): void => {
    const { aim } = this.#parts;
    if (!aim.isByKeyboard) aim.pointAt(undefined);
    if (event.pointerType === 'touch') return;
    this.#setNearEdge(false);
    this.state.hint = undefined;
  };

  readonly touchMove = holdPageWhile(() => this.#parts.engagement.isOn);

  /** A tap that opened a card must not go on to click the button that is now under the finger. */
  readonly touchEnd = (event: Event): void => {
    if (this.#parts.cards.name && event.cancelable) event.preventDefault();
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const { view, engagement } = this.#parts;
      const isOurs = engagement.isOn || event.ctrlKey;
      this.state.hint = isOurs ? undefined : MAP.wheelHint;
      if (!isOurs) return;
      event.preventDefault();
      // A touchpad's pinch comes as small steps with Ctrl held.
      const pixels =
        event.deltaY * PIXELS_PER_WHEEL_UNIT[event.deltaMode]! * (event.ctrlKey ? 4 : 1);
      view.move((camera) =>
        camera.zoom(2 ** (-clamp(pixels, -150, 150) / 400), view.locate(event)),
      );
    },
  };

  #pan(id: number, from: Point, to: Point): void {
    const other = [...this.#pointers].find(([otherId]) => otherId !== id)?.[1];
    this.#pointers.set(id, to);
    this.#parts.view.move((camera) => {
      const [start, end] = other ? [middle(from, other), middle(to, other)] : [from, to];
      camera.pan(end.x - start.x, end.y - start.y);
      if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), end);
    });
  }

  #abandon(): void {
    this.#gesture = 'spent';
    this.#parts.aim.cancel();
  }

  #isInEdgeZone({ x, y }: Point): boolean {
    const { link, view } = this.#parts;
    if (x <= view.camera.width - EDGE_ZONE) return false;
    return y < link.host.renderRoot.querySelector<HTMLElement>('.zoom')!.offsetTop - EDGE_ZONE;
  }

  #setNearEdge(isNear: boolean): void {
    const { game } = this.#parts.link;
    // The page may have shifted since the side menu was last placed.
    if (isNear && !this.#isNearEdge) game.signal('measure');
    if (isNear !== this.#isNearEdge) game.signal('nearEdge', (this.#isNearEdge = isNear));
  }
}
