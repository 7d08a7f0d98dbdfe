import {
  LitElement,
  ReactiveElement,
  unsafeCSS,
  type CSSResult,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyValues,
} from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import type { Voice } from '../../locales/voice.js';
import type { Setting } from '../../model/settings.js';
import { keepingColors, markCode, reviveTranslatedText } from './extensions.js';
import { containGestures } from './gestures.js';
import { containKeys } from './keys.js';
import { Language, nearestLang } from './language.js';
import { followColorScheme, withLightDark } from './light-dark.js';
import { dropStrayPresses, focusClickedControls } from './presses.js';
import { readSetting } from './settings.js';
import { StandIn } from './stand-in.js';

/** One with an accessor of its own reads its values itself. */
const isSetting = (options?: PropertyDeclaration): options is Setting =>
  !!options && 'parse' in options && !options.noAccessor;

const prepared = new Map<CSSResult, CSSResult>();

/** Styles that several tags use stay one sheet, which the browser parses once. */
function prepare(styles: CSSResult): CSSResult {
  if (!prepared.has(styles))
    prepared.set(styles, unsafeCSS(keepingColors(withLightDark(styles.cssText))));
  return prepared.get(styles)!;
}

/** What a screen reader calls a tag that is not yet drawn, and a class that its height depends on. */
export type Absence = readonly [name: Phrase, kind?: string];

/** The base of every tag: it checks settings, and does what living in someone else's page takes. */
export class ArcadeElement extends LitElement {
  /** @internal */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResult[] {
    return (super.finalizeStyles(styles) as CSSResult[]).map(prepare);
  }

  /** @internal */
  declare readonly renderRoot: ShadowRoot;

  /** The defaults are no change, and come before a widget has its session. */
  readonly #hasDefaults: boolean = false;
  readonly #language = new Language(this, () => this.playerLang);
  readonly #standIn = new StandIn(this);
  /** Whether a script has waited for this tag, and so for those that it holds. */
  #isAwaited = false;

  constructor() {
    super();
    containKeys(this);
    containGestures(this);
    dropStrayPresses(this);
    for (const [name, options] of (this.constructor as typeof LitElement).elementProperties) {
      if (isSetting(options)) Reflect.set(this, name, options.fallback);
    }
    this.#hasDefaults = true;
  }

  /** @internal */
  get voice(): Voice {
    return this.#language.voice;
  }

  /** @internal A script that looks inside finds the tag drawn, wherever it is. We use `renderRoot`. */
  override get shadowRoot(): ShadowRoot | null {
    this.drawNow();
    return super.shadowRoot;
  }

  /** @internal A tag that has one is not drawn until it nears the screen. Its styles size `.stand-in`. */
  protected get absence(): Absence | undefined {
    return undefined;
  }

  /** @internal The language that the tag is asked to speak. */
  protected get playerLang(): string {
    return nearestLang(this);
  }

  /** @internal The language of the titles and hints that a teacher wrote. */
  protected get authorLang(): string {
    return nearestLang(this);
  }

  /** Lit's setters all end here, so a setting is mended before anything can read it. */
  override requestUpdate(
    name?: PropertyKey,
    oldValue?: unknown,
    options?: PropertyDeclaration,
  ): void {
    super.requestUpdate(name, oldValue, options);
    if (!isSetting(options)) return;
    const given: unknown = Reflect.get(this, name!);
    const value = readSetting(this, options, given);
    if (value !== given) Reflect.set(this, name!, value);
    else if (this.#hasDefaults && value !== oldValue) this.settingChanged();
  }

  /** @internal Call before using what is drawn, other than for the player's own input. */
  protected drawNow(): void {
    this.#standIn.drawNow();
  }

  protected override getUpdateComplete(): Promise<boolean> {
    this.#await();
    return super.getUpdateComplete();
  }

  /** Runs at once, so that reading a property never has to bring anything up to date. */
  protected settingChanged(): void {}

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    followColorScheme(root);
    focusClickedControls(root);
    return root;
  }

  protected override update(changed: PropertyValues): void {
    const { voice, absence } = this;
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    const isAwaited = host && #isAwaited in host && host.#isAwaited;
    if (absence && !isAwaited && !this.#standIn.isOver) {
      this.#standIn.show(voice.say(absence[0]), absence[1]);
      // All of an update but the render.
      ReactiveElement.prototype['update'].call(this, changed);
    } else {
      this.#standIn.remove();
      reviveTranslatedText(this.renderRoot);
      this.#language.render(() => super.update(changed), this.authorLang);
    }
    markCode(this.renderRoot);
  }

  #await(): void {
    if (this.#isAwaited) return;
    this.#isAwaited = true;
    this.#standIn.drawSoon();
    for (const part of this.renderRoot?.querySelectorAll('*') ?? []) {
      if (#isAwaited in part) part.#await();
    }
  }
}
