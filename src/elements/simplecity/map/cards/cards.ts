import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MAP, NOTICES } from '../../../../locales/en/simplecity.js';
import { clamp, type Point } from '../../../../model/geometry.js';
import type { Ending, ReadonlyHistory } from '../../../../model/simplecity/history.js';
import { CLOSE, iconButton } from '../../../shared/icons.js';
import { reactive } from '../../../shared/reactive.js';
import { say } from '../../../shared/say.js';
import type { GameLink } from '../../game/game-link.js';
import { saveToFile } from '../../game/saving.js';
import type { View } from '../view.js';
import { buildingCard } from './building.js';
import type { Card, CardHost } from './card.js';
import { chartsCard } from './charts.js';
import { helpCard, quitCard, resultCard } from './prompts.js';
import { replayCard } from './replay.js';

const PANELS = { charts: chartsCard, replay: replayCard, help: helpCard };

/** The one dialog that may lie over the map. It is not modal: the page and the game go on around it. */
export class Cards implements ReactiveController, CardHost {
  readonly link: GameLink;
  readonly #view: View;
  readonly #state: { card?: Card };
  #opener?: HTMLElement | null;
  #isFresh = false;
  #history?: ReadonlyHistory;
  #result?: Ending;

  constructor(link: GameLink, view: View) {
    this.link = link;
    this.#view = view;
    this.#state = reactive(link.host, {});
    link.host.addController(this);
  }

  get isOpen(): boolean {
    return !!this.#state.card;
  }

  /** The cell whose building is being shown. */
  get cell(): Point | undefined {
    return this.#state.card?.cell;
  }

  toggle(name: keyof typeof PANELS): void {
    if (this.#state.card?.name === name) this.close();
    else this.#open(PANELS[name](this));
  }

  /** Shows the building on a cell. An empty cell only puts the last one away. */
  inspect(cell: Point, withFormulas: boolean): void {
    if (this.link.game.city!.kindAt(cell)) this.#open(buildingCard(this, cell, withFormulas));
    else if (this.cell) this.close();
  }

  askToQuit(): void {
    if (this.link.game.session.hasUnsavedPlay) this.#open(quitCard(this));
    else this.link.request('simplecity-quit', null);
  }

  async save(): Promise<boolean> {
    const outcome = await saveToFile(this.link.game);
    if (outcome === 'unsure') {
      this.#open(replayCard(this));
      this.link.game.notify(NOTICES.downloadUnsure);
    }
    return outcome === 'saved';
  }

  close(): void {
    const hadFocus = this.#dialog?.matches(':focus-within');
    this.#state.card = undefined;
    if (hadFocus)
      (this.#opener?.isConnected ? this.#opener : this.#view.surface)?.focus({
        preventScroll: true,
      });
  }

  hostUpdate(): void {
    const { history, bulletin, tool } = this.link.game.session;
    const result = bulletin.freshEnding;
    const { cell } = this;
    const isStale =
      history !== this.#history ||
      (cell && (tool !== 'navigate' || !history?.city.kindAt(cell))) ||
      (this.#state.card?.name === 'result' && !result);
    if (isStale && this.#state.card) this.close();
    if (result && result !== this.#result) this.#open(resultCard(this, result));
    this.#history = history;
    this.#result = result;
  }

  hostUpdated(): void {
    const dialog = this.#dialog;
    if (!this.#isFresh || !dialog) return;
    this.#isFresh = false;
    if (this.cell) this.#placeBeside(dialog, this.cell);
    // A result can come of a script's move, and must not take focus from elsewhere on the page.
    if (this.#state.card!.name !== 'result' || this.link.game.hasFocus) dialog.focus();
  }

  render(): unknown {
    const card = this.#state.card;
    if (!card) return nothing;
    const dialog: TemplateResult = html`<dialog
      open
      class=${card.name}
      tabindex="-1"
      aria-labelledby="card-title"
    >
      <div class="heading">
        ${card.picture}
        <h2 id="card-title">${say(card.title)}</h2>
        ${iconButton(MAP.close, CLOSE, () => this.close())}
      </div>
      <div class="content" tabindex=${card.name in PANELS || card.cell ? 0 : nothing}>
        ${card.render()}
      </div>
    </dialog>`;
    return keyed(card, dialog);
  }

  get #dialog(): HTMLElement | null {
    return this.link.host.renderRoot.querySelector('dialog');
  }

  #open(card: Card): void {
    const focused = this.link.host.shadowRoot!.activeElement as HTMLElement | null;
    if (!this.#dialog?.contains(focused)) this.#opener = focused;
    this.#state.card = card;
    this.#isFresh = true;
  }

  /** To the right or left of the cell where there is room, else at the far end above or below it. */
  #placeBeside(dialog: HTMLElement, cell: Point): void {
    const { camera } = this.#view;
    const { x, y } = camera.cornerOf(cell);
    const width = dialog.offsetWidth;
    const left = [x + camera.cell + 8, x - width - 8].find(
      (edge) => edge >= 0 && edge + width < camera.width - 50,
    );
    const depth = clamp(y / camera.height, 0, 1);
    if (left !== undefined) dialog.style.left = `${left}px`;
    dialog.style.setProperty('--_depth', String(left === undefined ? Number(depth < 0.5) : depth));
  }
}
