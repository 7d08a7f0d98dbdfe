import { replace } from './page.js';

/** Whether the caller is the test runner's socket, which has timers of its own. */
const isTheRunner = () => new Error().stack.includes('/__web-dev-server__');

/**
 * From now on, tracks what keeps a page busy or holds on to a widget: timers, frame requests,
 * observers, and listeners on the window, the document or a media query.
 */
export function watchActivity() {
  const pending = new Map();
  let calls = 0;

  for (const [start, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    replace(window, start, (callback, ...rest) => {
      const id = realStart(
        (...args) => {
          if (start !== 'setInterval') pending.delete(start + id);
          callback(...args);
        },
        ...rest,
      );
      if (!isTheRunner()) {
        calls++;
        pending.set(start + id, start);
      }
      return id;
    });
    replace(window, cancel, (id) => {
      pending.delete(start + id);
      realCancel(id);
    });
  }

  const held = new Map();
  const follow = (prototype, method, note) => {
    const real = prototype[method];
    replace(prototype, method, function (...args) {
      note(this, ...args);
      return real.apply(this, args);
    });
  };
  for (const { name, prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    follow(prototype, 'observe', (observer) => held.set(observer, name));
    follow(prototype, 'disconnect', (observer) => held.delete(observer));
  }
  let listeners = [];
  const isGlobal = (target) =>
    [undefined, window, document].includes(target) || target instanceof MediaQueryList;
  follow(EventTarget.prototype, 'addEventListener', (target, type, listener, options) => {
    if (isGlobal(target) && !isTheRunner())
      listeners.push({ target, type, listener, signal: options?.signal });
  });
  follow(EventTarget.prototype, 'removeEventListener', (target, type, listener) => {
    listeners = listeners.filter(
      (known) => known.target !== target || known.type !== type || known.listener !== listener,
    );
  });

  return {
    /** How many timers and frames have been asked for. */
    calls: () => calls,
    pending: () => [...pending.values()],
    leftovers: () => [
      ...pending.values(),
      ...held.values(),
      ...listeners.filter(({ signal }) => !signal?.aborted).map(({ type }) => `${type} listener`),
    ],
  };
}
