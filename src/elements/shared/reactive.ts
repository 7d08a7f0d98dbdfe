import type { ReactiveControllerHost } from 'lit';

/**
 * State that a template reads: assigning a new value to a field renders the host again. Unlike Lit's
 * own state, it suits private fields and controllers.
 */
export const reactive = <State extends object>(host: ReactiveControllerHost, state: State): State =>
  new Proxy(state, {
    set(target, name, value) {
      if (Reflect.get(target, name) !== value) host.requestUpdate();
      return Reflect.set(target, name, value);
    },
  });
