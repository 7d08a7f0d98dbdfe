import { html, nothing, type TemplateResult } from 'lit';
import { City } from '../../../model/simplecity/city.js';
import { NEW_GAME_SIZES } from '../../../model/simplecity/grid.js';
import { ArcadeElement } from '../../shared/arcade-element.js';
import { iconButton, NEXT, PREVIOUS } from '../../shared/icons.js';
import { noticeStyles } from '../../shared/store-notice.js';
import { theme } from '../../shared/theme.js';
import { autosaveNotice, commonStyles, errorLine, pasteField, setShown } from '../common.js';
import { GameLink } from '../game/game-link.js';
import { acceptDroppedFiles, openPlayerInput } from '../game/loading.js';
import { startingFrom } from '../game/requests.js';
import { MENU } from '../text.js';
import { scenery } from './scenery.js';
import { menuStyles } from './styles.js';

type Page = 'title' | 'size' | 'paste';

/**
 * SimpleCity's title screen. It shows while its game has no city.
 *
 * @tag simplecity-menu
 * @fires simplecity-start
 * @fires simplecity-error
 */
export class SimpleCityMenu extends ArcadeElement {
  static override properties = { game: {} };
  static override styles = [theme, noticeStyles, commonStyles, menuStyles];

  /**
   * Joins the tags with the same name.
   * @attribute game
   */
  declare game?: string;

  readonly #internals = this.attachInternals();
  readonly #link: GameLink = new GameLink(this, 'menu', {
    focus: () => this.#link.game.city ?? this.#turnTo('title'),
  });
  #page: Page = 'title';
  #size: number = NEW_GAME_SIZES.usual;

  constructor() {
    super();
    acceptDroppedFiles(this.#link);
  }

  protected override willUpdate(): void {
    const { city } = this.#link.game;
    setShown(this.#internals, !city);
    if (city) [this.#page, this.#size] = ['title', NEW_GAME_SIZES.usual];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { city, message, setup } = this.#link.game;
    if (city) return nothing;
    return html`<div class="frame">
      <div class="scene">
        ${scenery}
        <div class="card">
          <h2>${MENU.title}</h2>
          ${this.#page === 'title' ? this.#titlePage() : this.#page === 'size' ? this.#sizePage() : this.#pastePage()}
          ${setup.loading ? html`<p role="status">${MENU.loading}</p>` : nothing}
          ${errorLine(message?.text)} ${errorLine(setup.goalError)}
        </div>
      </div>
      ${autosaveNotice(this.#link)}
    </div>`;
  }

  #titlePage(): TemplateResult {
    const { autosave, setup } = this.#link.game;
    const { isFixed, hasSource } = setup;
    const choice = (isOffered: unknown, label: string, action: () => void) =>
      isOffered ? html`<button @click=${action}>${label}</button>` : nothing;
    return html`<p>${isFixed ? MENU.challengeTagline : MENU.tagline}</p>
      ${choice(autosave.history, MENU.continue, () => this.#continue())}
      ${choice(!isFixed, MENU.newGame, () => this.#turnTo('size'))}
      ${choice(isFixed || hasSource, isFixed ? MENU.startChallenge : MENU.startHome, () => setup.startAgain(this.#link))}
      <div class="row">
        <button class="wide" @click=${() => this.renderRoot.querySelector('input')!.click()}>
          ${MENU.loadGame}
        </button>
        <button @click=${() => this.#turnTo('paste')}>${MENU.paste}</button>
      </div>
      <input type="file" hidden @change=${this.#load} />`;
  }

  #sizePage(): TemplateResult {
    const { smallest, largest, step } = NEW_GAME_SIZES;
    const size = this.#size;
    const resize = (change: number) => () => {
      this.#size += change;
      this.requestUpdate();
    };
    return html`<p id="size">${MENU.size}</p>
      <div class="row" role="group" aria-labelledby="size">
        ${iconButton(MENU.decrease, PREVIOUS, resize(-step), size > smallest)}
        <output class="wide">${size}</output>
        ${iconButton(MENU.increase, NEXT, resize(step), size < largest)}
      </div>
      <div class="row">
        ${this.#backButton()}
        <button class="wide first" @click=${() => this.#start(City.create(size))}>
          ${MENU.start}
        </button>
      </div>`;
  }

  #pastePage(): TemplateResult {
    return html`${pasteField(this.#link)} ${this.#backButton()}`;
  }

  #backButton(): TemplateResult {
    return html`<button @click=${() => this.#turnTo('title')}>${MENU.back}</button>`;
  }

  #turnTo(page: Page): void {
    this.#page = page;
    this.requestUpdate();
    void this.updateComplete.then(() => {
      const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
      (find('.first, textarea') ?? find('button'))?.focus();
    });
  }

  #start(city: City): void {
    this.#link.request('simplecity-start', { city });
  }

  #continue(): void {
    const { autosave } = this.#link.game;
    // Another tab may have played on since this page was opened.
    const known = autosave.history!;
    this.#link.request(
      'simplecity-start',
      startingFrom(autosave.problem ? known : (autosave.reload() ?? known)),
    );
  }

  #load(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied, the chooser reports the same file again.
    if (file) void openPlayerInput(this.#link, file).then(() => (input.value = ''));
  }
}
