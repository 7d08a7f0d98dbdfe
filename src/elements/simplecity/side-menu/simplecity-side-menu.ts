import { html, nothing, type TemplateResult } from 'lit';
import { TOOL_NAMES } from '../../../locales/en/simplecity-rules.js';
import { SIDE_MENU } from '../../../locales/en/simplecity.js';
import { isBuildingType, kindOf } from '../../../model/simplecity/buildings.js';
import { money } from '../../../model/simplecity/play/reports.js';
import { TOOLS, type Tool } from '../../../model/simplecity/tools.js';
import { ArcadeElement } from '../../shared/arcade-element.js';
import { icon, TRASH, iconStyles } from '../../shared/icons.js';
import { say } from '../../shared/say.js';
import { flagSetting, ownAccessor } from '../../shared/settings.js';
import { cornerMarks, cornerStyles } from '../../shared/surface.js';
import { theme } from '../../shared/theme.js';
import { BUILDING_ART, portrait } from '../art.js';
import { commonStyles, showOnlyWhile } from '../common.js';
import { GameLink } from '../game/game-link.js';
import { acceptDroppedFiles } from '../game/loading.js';
import { Dock } from './dock.js';
import { Slide, type SlideStatus } from './slide.js';
import { sideMenuStyles } from './styles.js';

const HAMMER = 'm11 6 4-3 6 6-3 4zm2 4L3.5 19.5l1 1L15 12';
const TOOL_ICONS = {
  remove: TRASH,
  navigate: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
};

const pictureOf = (tool: Tool) =>
  isBuildingType(tool) ? portrait(BUILDING_ART[tool]) : icon(TOOL_ICONS[tool]);

/**
 * SimpleCity's tools. It docks over the right edge of its game's map, wherever it stands in the markup.
 *
 * @tag simplecity-side-menu
 * @attr {string} status - Set by the tag, for CSS to read: `hidden`, `opening`, `visible` or `closing`.
 * @fires simplecity-select-tool
 */
export class SimpleCitySideMenu extends ArcadeElement {
  static override properties = {
    game: {},
    pinned: {
      ...flagSetting('pinned'),
      reflect: true,
      converter: { toAttribute: (isOn: boolean) => (isOn ? '' : null) },
    },
    tool: ownAccessor,
  };
  static override styles = [theme, iconStyles, cornerStyles, commonStyles, sideMenuStyles];

  /** Joins the tags with the same name. */
  declare game?: string;
  /** Makes it an always-open panel in the page's flow. */
  declare pinned: boolean;

  readonly #slide = new Slide(this);
  readonly #dock = new Dock(this, () => this.#link.game.signal('measure'));
  readonly #link: GameLink = new GameLink(this, 'side-menu', {
    box: (box) => this.#dock.place(this.pinned ? undefined : box),
    nearEdge: (isNear) => this.#hover(isNear),
  });
  #pointerType = '';
  #wasOpen = false;

  constructor() {
    super();
    acceptDroppedFiles(this.#link);
    showOnlyWhile(this, () => this.#hasUse);
  }

  /** `hidden`, `opening`, `visible` or `closing`; reflected as the `status` attribute. */
  get status(): SlideStatus {
    return this.pinned && this.#hasUse ? 'visible' : this.#slide.status;
  }

  /** A building type, `remove` or `navigate`. Writing one fires `simplecity-select-tool`. */
  get tool(): Tool {
    return this.#link.game.session.tool;
  }

  set tool(tool: Tool) {
    this.#link.requestForPage('simplecity-select-tool', { tool });
  }

  protected override willUpdate(): void {
    const { game } = this.#link;
    if (!this.#hasUse || this.pinned) this.#slide.reset();
    this.setAttribute('status', this.status);
    if (this.#wasOpen && !this.#slide.isOpen && this.matches(':focus-within')) game.signal('focus');
    this.#wasOpen = this.#slide.isOpen;
  }

  protected override updated(): void {
    const isDocked = this.style.getPropertyValue('--_placement');
    if (this.pinned || !this.#hasUse) this.#dock.place(undefined);
    else if (!isDocked) this.#link.game.signal('measure');
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#hasUse) return nothing;
    return html`<div class="ruler">${cornerMarks}</div>
      <div
        class="frame"
        @pointerover=${(event: PointerEvent) => event.pointerType === 'mouse' && this.#hover(true)}
        @pointerout=${(event: PointerEvent) => event.pointerType === 'mouse' && this.#hover(false)}
        @pointerdown=${(event: PointerEvent) => (this.#pointerType = event.pointerType)}
        @keydown=${this.#onKeyDown}
        @focusout=${this.#onFocusOut}
      >
        <button
          class="handle"
          aria-label=${say(SIDE_MENU.handle)}
          title=${say(SIDE_MENU.handle)}
          aria-expanded=${this.#slide.isOpen}
          @click=${this.#toggle}
        >
          ${this.tool === 'navigate' || this.#slide.isOpen ? icon(HAMMER) : pictureOf(this.tool)}
        </button>
        <div class="panel" role="group" aria-labelledby="title" ?inert=${this.status === 'hidden'}>
          <h2 id="title">${say(SIDE_MENU.title)}</h2>
          ${TOOLS.map((tool) => this.#toolButton(tool))}
        </div>
      </div>`;
  }

  get #hasUse(): boolean {
    const { city, isReview } = this.#link.game.session;
    return !!city && !isReview;
  }

  #toolButton(tool: Tool): TemplateResult {
    const { game } = this.#link;
    const isOutOfReach = !!game.session.objectionTo(tool);
    const price =
      isBuildingType(tool) &&
      (game.session.history!.challenge.allowed.includes(tool)
        ? money(kindOf(tool).cost)
        : undefined);
    return html`<button
      class=${isOutOfReach ? 'out-of-reach' : ''}
      aria-pressed=${tool === game.session.tool}
      @click=${() => this.#choose(tool)}
    >
      ${pictureOf(tool)}
      <span>${say(TOOL_NAMES[tool])}</span>
      ${price === false ? nothing : html`<small>${say(price ?? SIDE_MENU.forbidden)}</small>`}
      ${price && isOutOfReach ? html`<span class="unseen">${say(SIDE_MENU.tooDear)}</span>` : nothing}
    </button>`;
  }

  #hover(isNear: boolean): void {
    if (this.pinned || !this.#hasUse) return;
    if (isNear) void this.#slide.set(true);
    else this.#slide.closeSoon();
  }

  /** A mouse has opened the menu on its way to the handle, so its click must not close it. */
  async #toggle(): Promise<void> {
    const isOpening = this.#pointerType === 'mouse' || !this.#slide.isOpen;
    void this.#slide.set(isOpening);
    await this.updateComplete;
    if (isOpening)
      this.renderRoot
        .querySelector<HTMLElement>('[aria-pressed=true]')
        ?.focus({ preventScroll: true });
  }

  /** Only a mouse closes the menu by leaving it; for a finger or a key, choosing does. */
  #choose(tool: Tool): void {
    this.#link.request('simplecity-select-tool', { tool });
    if (this.#pointerType === 'mouse' || this.pinned || this.#link.game.session.objectionTo(tool))
      return;
    void this.#slide.set(false);
    this.#link.game.signal('focus');
  }

  #onKeyDown(event: KeyboardEvent): void {
    this.#pointerType = '';
    if (event.key !== 'Escape' || !this.#slide.isOpen) return;
    event.preventDefault();
    void this.#slide.set(false);
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    const isLeaving = relatedTarget && !this.renderRoot.contains(relatedTarget as Node);
    if (isLeaving) void this.#slide.set(false);
    else if (!relatedTarget && this.#pointerType === 'touch') this.#slide.closeSoon();
  }
}
