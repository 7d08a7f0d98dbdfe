import {
  LitElement,
  unsafeCSS,
  type CSSResult,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyValues,
} from 'lit';
import type { Voice } from '../../locales/voice.js';
import type { Setting } from '../../model/settings.js';
import { keepingColors, markCode, reviveTranslatedText } from './extensions.js';
import { containGestures } from './gestures.js';
import { containKeys } from './keys.js';
import { Language, nearestLang } from './language.js';
import { followColorScheme, withLightDark } from './light-dark.js';
import { dropStrayPresses, focusClickedControls } from './presses.js';
import { readSetting } from './settings.js';

/** One with an accessor of its own reads its values itself. */
const isSetting = (options?: PropertyDeclaration): options is Setting =>
  !!options && 'parse' in options && !options.noAccessor;

/** The base of every tag: it checks settings, and does what living in someone else's page takes. */
export class ArcadeElement extends LitElement {
  /** @internal */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResult[] {
    const text = (super.finalizeStyles(styles) as CSSResult[]).join('');
    return [unsafeCSS(keepingColors(withLightDark(text)))];
  }

  /** The defaults are no change, and come before a widget has its session. */
  readonly #hasDefaults: boolean = false;
  readonly #language = new Language(this, () => this.playerLang);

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

  /** Runs at once, so that reading a property never has to bring anything up to date. */
  protected settingChanged(): void {}

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot() as ShadowRoot;
    followColorScheme(root);
    focusClickedControls(root);
    return root;
  }

  protected override update(changed: PropertyValues): void {
    reviveTranslatedText(this.renderRoot);
    this.#language.render(() => super.update(changed), this.authorLang);
    markCode(this.renderRoot);
  }
}
