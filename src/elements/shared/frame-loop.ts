import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A longer gap means that the tab was hidden or the machine slept, and is not game time. */
const LONGEST_FRAME_MS = 500;

/** Calls `step` each frame while it is running and its element is on screen; otherwise time stands still. */
export class FrameLoop implements ReactiveController {
  readonly #host: Element;
  readonly #step: (seconds: number) => void;
  #observer?: IntersectionObserver;
  #isRunning = false;
  #isOnScreen = false;
  #request = 0;
  #lastTime?: number;

  constructor(host: ReactiveControllerHost & Element, step: (seconds: number) => void) {
    this.#host = host;
    this.#step = step;
    host.addController(this);
  }

  set running(isRunning: boolean) {
    this.#isRunning = isRunning;
    this.#schedule();
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      this.#schedule();
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#isOnScreen = false;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isRunning && this.#isOnScreen) {
      this.#request ||= requestAnimationFrame(this.#frame);
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#lastTime = undefined;
    }
  }

  readonly #frame = (time: number): void => {
    const elapsed = time - (this.#lastTime ?? time);
    this.#request = 0;
    this.#lastTime = time;
    this.#step(elapsed > LONGEST_FRAME_MS ? 0 : elapsed / 1000);
    this.#schedule();
  };
}
