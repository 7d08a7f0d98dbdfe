import type { PropertyDeclaration, ReactiveElement } from 'lit';

/**
 * A property whose every value is checked, whether it comes from its attribute or, as in React and
 * Vue, is assigned as text. ArcadeElement does the checking.
 */
export interface Setting<T = unknown> extends PropertyDeclaration {
  readonly attribute: string;
  readonly fallback: T | undefined;
  /** Completes the warning "…must be". */
  readonly expected: string;
  /** The value that the text stands for, or undefined if it is bad. Must accept its own results. */
  readonly parse: (text: string) => T | undefined;
}

export const numberSetting = (
  attribute: string,
  fallback: number | undefined,
  min: number,
  max: number,
  kind: 'number' | 'whole number' = 'whole number',
): Setting<number> => ({
  attribute,
  fallback,
  expected: `a ${kind} from ${min} to ${max}`,
  parse(text) {
    const value = text.trim() ? Number(text) : NaN;
    const isRightKind = kind === 'number' || Number.isInteger(value);
    return isRightKind && value >= min && value <= max ? value : undefined;
  },
});

/** For an accessor of our own: Lit then keeps a value that was assigned before the tag was defined. */
export const ownAccessor: PropertyDeclaration = { attribute: false, noAccessor: true };

/** What a script assigns during this time is a starter, which gives way to the player's saved work. */
export const isStarting = (tag: ReactiveElement): boolean =>
  !tag.hasUpdated || document.readyState !== 'complete';
