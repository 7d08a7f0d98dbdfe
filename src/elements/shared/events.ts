import type { Result } from '../../model/work.js';

export type ArcadeResultEvent = CustomEvent<{ result: Result; work: string }>;

declare global {
  interface GlobalEventHandlersEventMap {
    /** The player has changed the work. It fires at most once for a move, or for a pause in typing. */
    'arcade-result': ArcadeResultEvent;
  }
}

/** The `detail` of each event that a widget has added to the DOM's map. */
export type Details = {
  [
    Type in keyof GlobalEventHandlersEventMap as Type extends `${string}-${string}` ? Type : never
  ]: GlobalEventHandlersEventMap[Type] extends CustomEvent<infer Detail> ? Detail : never;
};

/** An event that bubbles and crosses shadow roots. */
export const eventOf = <Type extends keyof Details>(
  type: Type,
  detail: Details[Type],
  cancelable = false,
): Event => new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });

export function emit<Type extends keyof Details>(
  target: EventTarget,
  type: Type,
  detail: Details[Type],
): void {
  target.dispatchEvent(eventOf(type, detail));
}
