// What the menu and the map both show of play that is kept.
import { html, nothing, type TemplateResult } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { SHELF } from '../../locales/en/simplecity.js';
import { describeReplay } from '../../model/simplecity/play/reports.js';
import { KeepingView } from '../shared/keeping-view.js';
import { say } from '../shared/say.js';
import { Shelf } from '../shared/shelf.js';
import type { GameLink } from './game/game-link.js';
import { openReplay } from './game/loading.js';

export const choice = (label: Phrase, action: () => void): TemplateResult =>
  html`<button @click=${action}>${say(label)}</button>`;

export const replayButton = (link: GameLink, label: Phrase, replay: string): TemplateResult =>
  choice(label, () => openReplay(link, replay));

export const keepingViewFor = (link: GameLink): KeepingView =>
  new KeepingView(link.host, (choice) => {
    link.game.play(choice);
    link.game.refresh();
    link.game.signal('focus');
  });

/** The cities that others took the place of, newest first. */
export class EarlierCities {
  readonly #link: GameLink;
  readonly #shelf: Shelf;

  constructor(link: GameLink) {
    this.#link = link;
    this.#shelf = new Shelf(link.host);
  }

  render(): TemplateResult | typeof nothing {
    const link = this.#link;
    const { session } = link.game;
    const { earlier } = session;
    if (!earlier.length || session.isReview) return nothing;
    return this.#shelf.render(
      SHELF.count({ count: earlier.length }),
      [...earlier].reverse().map((replay) => ({
        id: replay,
        label: describeReplay(replay),
        open: () => openReplay(link, replay),
        drop: () => link.game.play(() => session.dropEarlier(replay)),
      })),
    );
  }
}
