import { setViewport } from '@web/test-runner-commands';
import { engine } from './engines.js';

// WebKit's window is this large from its launch.
if (engine !== 'webkit') await setViewport({ width: 1280, height: 900 });

// The real ones, for tests that count calls to these.
const requestFrame = requestAnimationFrame.bind(window);
const startTimer = setTimeout.bind(window);

const cleanups = [];

/** Runs after the current test, latest first. */
export const afterTest = (cleanup) => cleanups.unshift(cleanup);

afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
  localStorage.clear();
  scrollTo(0, 0);
});

export const sleep = (ms) => new Promise((resolve) => startTimer(resolve, ms));

/** After this, a press in the same spot is no longer the second half of a double click. */
export const afterDoubleClickTime = () => sleep(550);

/** Waits until what is pending has been rendered and observed. */
export const settle = () => new Promise((resolve) => requestFrame(() => startTimer(resolve)));

/** Waits for a condition and returns its value. */
export async function until(condition, timeout = 10_000) {
  for (const end = performance.now() + timeout; performance.now() < end; await sleep(15)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Never came true: ${condition}`);
}

/** Puts markup on the page for this test, and returns the `<div>` around it. */
export async function mount(markup, width = 800) {
  const container = document.createElement('div');
  container.style.width = `${width}px`;
  container.innerHTML = markup;
  document.body.append(container);
  afterTest(() => container.remove());
  await settle();
  await settle();
  return container;
}

/** The `detail` of each such event from now on. */
export function record(target, type) {
  const details = [];
  const listener = (event) => details.push(event.detail);
  target.addEventListener(type, listener);
  afterTest(() => target.removeEventListener(type, listener));
  return details;
}

/** Replaces a property for this test. */
export function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
}

/** The console's warnings from now on. */
export function recordWarnings() {
  const warnings = [];
  replace(console, 'warn', (message) => {
    if (!/lit\.dev/.test(message)) warnings.push(message);
  });
  return warnings;
}
