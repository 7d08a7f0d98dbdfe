// Each widget's folder has a description.ts that exports a `description` and a `trial`. The site, the
// build and the shared tests know the widget by these alone. They are in no widget's script.
import type { Point } from '../../model/geometry.js';
import type { GivenSettings } from '../../model/settings.js';
import type { Result } from '../../model/work.js';

export interface Field {
  readonly label: string;
  readonly hint?: string;
}

/** An attribute, as the builder offers it and the iframe page accepts it. */
export interface Option extends Field {
  readonly attribute: string;
  /** Labels by value. */
  readonly oneOf?: Readonly<Record<string, string>>;
  readonly someOf?: readonly string[];
  /** Whether its text may have several lines. */
  readonly hasLines?: boolean;
}

export const STORAGE_KEY: Option = {
  attribute: 'storage-key',
  label: 'Keep progress as',
  hint: "Any name. Play is then kept in the player's own browser.",
};

export interface Example {
  readonly heading: string;
  readonly text: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export interface Description {
  readonly title: string;
  /** For the site's navigation. */
  readonly shortTitle: string;
  /** The site lists widgets from the lowest. */
  readonly order: number;
  readonly tag: string;
  readonly summary: string;
  /** Its own page on the site and its place in the gallery. The front page's widget has none. */
  readonly examples?: readonly Example[];
  /** The most that its script may weigh, in gzipped kB. */
  readonly sizeLimit: number;
  /** An iframe in which it fits at this width or any less, with a `phoneHeight` if it stacks on a phone. */
  readonly frame: {
    readonly width: number;
    readonly height: number;
    readonly phoneHeight?: number;
  };
  /** Whether it fills the height of its iframe. */
  readonly stretches?: boolean;
  /** Besides `name` and `review`, which every widget has. */
  readonly options: readonly Option[];
  /** Values that may be long, and so go in the fragment of an address. */
  readonly texts?: readonly (Field & { readonly name: string })[];
}

/**
 * How to play a widget a little, for the tests that put every widget in the same situation. Page tests
 * send these functions to the browser as text, so they use nothing from outside themselves.
 */
export interface Trial<Tag> {
  readonly markup: string;
  /** Readies it for clicks. */
  prepare(tag: Tag): unknown;
  /** The viewport point for the nth of three clicks. */
  aim(tag: Tag, nth: number): Point;
  /** What the clicks did. After the first n of them it must equal `expected[n]`. */
  effect(tag: Tag): unknown;
  readonly expected: readonly unknown[];
  /** Where work is typed rather than clicked, what to type as each of three moves. */
  readonly typed?: readonly string[];
  /** Whether its work is the player's own text, so that no text is refused. */
  readonly takesAnyText?: boolean;
  /** What the first move comes to. */
  readonly firstResult: Result;
  /** Work in its first version, which must open for good. Never edit it. */
  readonly sample: {
    readonly settings: GivenSettings;
    readonly work: string;
    readonly result: Result;
  };
  /** One that it uses when focus is where a click left it. */
  readonly key: string;
  readonly usesCanvas?: boolean;
  /** Whether it takes `storage-key`. */
  readonly stores?: boolean;
}
