// Real mouse, key and touch input, sent by the browser's driver through scripts/server/input-plugin.mjs.
import { executeServerCommand } from '@web/test-runner-commands';
import { afterTest, settle } from './page.js';

async function send(...commands) {
  const result = await executeServerCommand('input', commands);
  await settle();
  return result;
}

export const centerOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** A target is an element, a rectangle or a point in the viewport. */
export function pointOf(target) {
  if (!(target instanceof Element))
    return 'width' in target ? centerOf(target) : { x: target.x, y: target.y };
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return centerOf(target.getBoundingClientRect());
}

const heldButtons = new Set();
const heldKeys = new Set();

export const moveTo = (target) => send(['move', pointOf(target)]);

export function mouseDown(button = 'left') {
  heldButtons.add(button);
  return send(['down', { button }]);
}

export function mouseUp(button = 'left') {
  heldButtons.delete(button);
  return send(['up', { button }]);
}

export const click = (target, button = 'left') =>
  send(['move', pointOf(target)], ['down', { button }], ['up', { button }]);

/**
 * A mouse stamps each press as it is made, but a driver sends one only when the last is handled. On a
 * busy machine that would part the halves of a double click, so these are stamped as a mouse would.
 */
async function quickly(act) {
  const listening = new AbortController();
  let latest;
  function stamp(event) {
    latest ??= event.timeStamp + 300;
    if (event.timeStamp > latest) Object.defineProperty(event, 'timeStamp', { value: latest });
  }
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click']) {
    addEventListener(type, stamp, { capture: true, signal: listening.signal });
  }
  await act().finally(() => listening.abort());
}

/** With `slipTo`, the mouse moves there between the halves. */
export function doubleClick(target, slipTo) {
  const half = ['down', 'up'].map((name) => [name, { button: 'left' }]);
  const slip = slipTo ? [['move', pointOf(slipTo)]] : [];
  return quickly(() => send(['move', pointOf(target)], ...half, ...slip, ...half));
}

export const drag = ([first, ...rest], button = 'left') =>
  send(
    ['move', pointOf(first)],
    ['down', { button }],
    ...rest.map((target) => ['move', pointOf(target)]),
    ['up', { button }],
  );

export const wheel = (target, deltaY) =>
  send(['move', pointOf(target)], ['wheel', { ...pointOf(target), deltaY }]);

export function keyDown(key) {
  heldKeys.add(key);
  return send(['keyDown', { key }]);
}

export function keyUp(key) {
  heldKeys.delete(key);
  return send(['keyUp', { key }]);
}

const stroke = (keys) => [
  ...keys.map((key) => ['keyDown', { key }]),
  ...keys.toReversed().map((key) => ['keyUp', { key }]),
];

/** Presses each in turn: press('Tab', 'Enter', 'Control+z'). */
export const press = (...chords) =>
  send(...chords.flatMap((chord) => stroke(chord.split(/\+(?=.)/))));

export const type = (text) => (text ? send(['type', { text }]) : settle());

/** A DevTools protocol call, which only Chromium has: see `itInChromium`. */
export const devtools = (method, params) => send(['devtools', { method, params }]);

/** Makes the page a touch screen for this test. */
export async function emulatePhone() {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
  afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
}

/** `phase` is Start, Move or End; `targets` are all the fingers that are down, none for End. */
export const touch = (phase, ...targets) =>
  devtools('Input.dispatchTouchEvent', {
    type: `touch${phase}`,
    touchPoints: targets.map((target, id) => ({ ...pointOf(target), id })),
  });

export async function tap(target) {
  await touch('Start', target);
  await touch('End');
}

/** The halves bear their own times, so that a busy machine does not part them. */
export function doubleTap(target) {
  const { x, y } = pointOf(target);
  const now = Date.now() / 1000;
  const steps = [[{ x, y }], [], [{ x: x + 3, y }], []];
  return send(
    ...steps.map((touchPoints, nth) => {
      const type = touchPoints.length ? 'touchStart' : 'touchEnd';
      const params = { type, touchPoints, timestamp: now + nth * 0.06 };
      return ['devtools', { method: 'Input.dispatchTouchEvent', params }];
    }),
  );
}

/**
 * The lift bears a later time, as if the finger had rested: a fling would scroll on, and swallow the
 * next tap or click.
 */
export async function swipe(from, to) {
  const steps = 6;
  const [start, end] = [pointOf(from), pointOf(to)];
  await touch('Start', start);
  for (let step = 1; step <= steps; step++) {
    const part = step / steps;
    await touch('Move', {
      x: start.x + (end.x - start.x) * part,
      y: start.y + (end.y - start.y) * part,
    });
  }
  const timestamp = Date.now() / 1000 + 0.3;
  await devtools('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
}

// A test that fails halfway must not leave a key or button down for the next.
afterEach(async () => {
  for (const key of heldKeys) await keyUp(key);
  for (const button of heldButtons) await mouseUp(button);
});
