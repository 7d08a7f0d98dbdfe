import {
  LitElement,
  ReactiveElement,
  type CSSResult,
  type PropertyDeclaration,
  type PropertyValues,
} from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import type { Voice } from '../../locales/voice.js';
import type { Setting } from '../../model/settings.js';
import { markCode, reviveTranslatedText } from './extensions.js';
import { containGestures } from './gestures.js';
import { containKeys } from './keys.js';
import { Language, nearestLang } from './language.js';
import { followColorScheme } from './light-dark.js';
import { dropStrayPresses, focusClickedControls } from './presses.js';
import { readSetting } from './settings.js';
import { useStyles } from './sheets.js';
import { StandIn } from './stand-in.js';

/** One with an accessor of its own reads its values itself. */
const isSetting = (options?: PropertyDeclaration): options is Setting =>
  !!options && 'parse' in options && !options.noAccessor;

/** What stands in for a tag that is not yet drawn. */
export interface Absence {
  /** For a screen reader. */
  readonly name: Phrase;
  /** They give `.stand-in` the height that the tag will have. */
  readonly styles: CSSResult;
  /** A further class, where that height depends on the tag's state. */
  readonly kind?: string;
}

/** The base of every tag: it checks settings, and does what living in someone else's page takes. */
export class ArcadeElement extends LitElement {
  /** @internal */
  declare readonly renderRoot: ShadowRoot;

  /** The defaults are no change, and come before a widget has its session. */
  readonly #hasDefaults: boolean = false;
  readonly #language = new Language(this, () => this.playerLang);
  readonly #standIn = new StandIn(this);
  #isDrawn = false;
  /** Whether a script has waited for this tag, and so for those that it holds. */
  #isAwaited = false;

  constructor() {
    super();
    for (const [name, options] of this.#class.elementProperties) {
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

  /** @internal A tag that has one is not drawn until it nears the screen. */
  protected get absence(): Absence | undefined {
    return undefined;
  }

  /** @internal The language that the tag is asked to speak. */
  protected get playerLang(): string {
    return nearestLang(this);
  }

  /** @internal The language of the titles and hints that a teacher wrote. In an assignment, that knows. */
  protected get authorLang(): string {
    const { host } = this.getRootNode() as { host?: ArcadeElement };
    return host?.authorLang ?? nearestLang(this);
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

  /** It gets its styles only when it is drawn, since parsing them is slow. */
  protected override createRenderRoot(): ShadowRoot {
    return super.shadowRoot ?? this.attachShadow(this.#class.shadowRootOptions);
  }

  protected override update(changed: PropertyValues): void {
    const absence = !this.#isWanted && this.absence;
    if (absence) {
      this.#standIn.show(this.voice.say(absence.name), absence.styles, absence.kind);
      // All of an update but the render.
      return ReactiveElement.prototype['update'].call(this, changed);
    }
    this.#standIn.giveWay(() => {
      if (!this.#isDrawn) this.#prepareToDraw();
      reviveTranslatedText(this.renderRoot);
      this.#language.render(() => super.update(changed), this.authorLang);
      markCode(this.renderRoot);
    });
  }

  get #class(): typeof LitElement {
    return this.constructor as typeof LitElement;
  }

  get #isWanted(): boolean {
    if (this.#isDrawn || this.#standIn.isWanted) return true;
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    return !!host && #isAwaited in host && host.#isAwaited;
  }

  #prepareToDraw(): void {
    this.#isDrawn = true;
    useStyles(this.renderRoot, this.#class.elementStyles);
    followColorScheme(this.renderRoot);
    focusClickedControls(this.renderRoot);
    containKeys(this);
    containGestures(this);
    dropStrayPresses(this);
  }

  #await(): void {
    if (this.#isAwaited) return;
    this.#isAwaited = true;
    if (!this.#isDrawn) this.#standIn.drawSoon();
    for (const part of this.renderRoot?.querySelectorAll('*') ?? []) {
      if (#isAwaited in part) part.#await();
    }
  }
}
