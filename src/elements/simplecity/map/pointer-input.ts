import type { Phrase } from '../../../locales/catalog.js';
import { MAP } from '../../../locales/en/simplecity.js';
import { clamp, type Point } from '../../../model/geometry.js';
import { holdPageWhile } from '../../shared/engagement.js';
import { reactive } from '../../shared/reactive.js';
import type { MapParts } from './parts.js';

/** A press that strays less than this is a click. */
const CLICK_SLOP = 6;
/** The side menu opens within this distance of the right edge. */
const EDGE_ZONE = 24;
const PIXELS_PER_WHEEL_UNIT = [1, 32, 400];

/** `press` may yet be a click or a pan. `spent` waits for the last pointer to lift. */
type Gesture = 'press' | 'pan' | 'tool' | 'spent';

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
    const { link, view, aim, cards } = this.#parts;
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
      this.#gesture = isNavigating ? 'press' : 'tool';
      if (!isNavigating) aim.startDrag(cell);
    }
  };

  readonly move = (event: PointerEvent): void => {
    const { view, aim, engagement } = this.#parts;
    const point = view.locate(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType === 'touch') return;
      this.#setNearEdge(point.x > view.camera.width - EDGE_ZONE);
      return aim.pointAt(view.camera.cellAt(point));
    }
    // Until the player has tapped in, a finger that moves is scrolling the page.
    const isScrolling = event.pointerType === 'touch' && !engagement.isOn;
    const isRightClick = event.button === 2;
    if (isRightClick || (isScrolling && distance(point, last) > 2 * CLICK_SLOP)) this.#abandon();
    if (isScrolling) return;

    if (this.#gesture === 'press' && distance(point, last) > CLICK_SLOP) this.#gesture = 'pan';
    if (this.#gesture === 'pan') this.#pan(event.pointerId, last, point);
    if (this.#gesture === 'tool' && aim.isDragging) {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of [...samples, event])
        aim.pointAt(view.camera.cellAt(view.locate(sample)));
    }
  };

  readonly up = (event: PointerEvent): void => {
    const { view, aim, cards } = this.#parts;
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#gesture === 'press') cards.inspect(view.camera.cellAt(view.locate(event)), false);
    if (this.#gesture === 'tool' && aim.isDragging) aim.commit();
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
    if (this.#parts.cards.isOpen && event.cancelable) event.preventDefault();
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

  #setNearEdge(isNear: boolean): void {
    const { game } = this.#parts.link;
    // The page may have shifted since the side menu was last placed.
    if (isNear && !this.#isNearEdge) game.signal('measure');
    if (isNear !== this.#isNearEdge) game.signal('nearEdge', (this.#isNearEdge = isNear));
  }
}
