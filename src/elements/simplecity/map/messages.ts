import { html, nothing, type TemplateResult } from 'lit';
import type { City } from '../../../model/simplecity/city.js';
import { guide, type Guidance } from '../../../model/simplecity/guidance.js';
import { CLOSE, iconButton } from '../../shared/icons.js';
import { errorLine } from '../common.js';
import type { GameLink } from '../game/game-link.js';
import { startingFrom } from '../game/requests.js';
import { deadEnd, HINTS, MAP } from '../text.js';

/** Goes back to the start. The moves stay, for Redo, until the next one is made. */
export function restart(link: GameLink): void {
  link.request('simplecity-undo', { steps: link.game.history!.position || 1 });
}

export function previousCityButton(link: GameLink): TemplateResult | typeof nothing {
  const { previous } = link.game.autosave;
  if (!previous) return nothing;
  return html`<button @click=${() => link.request('simplecity-start', startingFrom(previous))}>
    ${MAP.previousCity}
  </button>`;
}

/** The line under the map: errors, notices, a dead end, or else guidance. */
export class Messages {
  readonly #link: GameLink;
  readonly #dismissed = new Set<string>();
  #guidance: Guidance & { city?: City } = {};

  constructor(link: GameLink) {
    this.#link = link;
  }

  render(): TemplateResult {
    const { history, message, setup } = this.#link.game;
    const { city } = history!;
    if (this.#guidance.city !== city) this.#guidance = { ...guide(history!), city };
    return html`${errorLine(setup.goalError)}
      ${errorLine(message?.isError ? message.text : undefined)}
      <div aria-live="polite">
        ${this.#notice()} ${this.#deadEnd(city)} ${message ? nothing : this.#hint()}
      </div>`;
  }

  #notice(): TemplateResult | typeof nothing {
    const { text, isError, offersPrevious } = this.#link.game.message ?? {};
    if (!text || isError) return nothing;
    return html`<div class="line">
      <p><strong>${text}</strong></p>
      ${offersPrevious ? previousCityButton(this.#link) : nothing}
    </div>`;
  }

  #deadEnd(city: City): TemplateResult | typeof nothing {
    const link = this.#link;
    const recovery = this.#guidance.deadEnd;
    if (!recovery) return nothing;

    return html`<div class="line">
      <p class="error">${deadEnd(recovery, city.budget)}</p>
      ${
        link.game.history!.position
          ? html`<button @click=${() => link.request('simplecity-undo')}>${MAP.undo}</button
              ><button @click=${() => restart(link)}>${MAP.restart}</button>`
          : nothing
      }
    </div>`;
  }

  #hint(): TemplateResult | typeof nothing {
    const { hint } = this.#guidance;
    // The first steps are dismissed together, and the note on swings by itself.
    const topic = hint === 'swing' ? hint : 'first steps';
    if (!hint || this.#dismissed.has(topic)) return nothing;
    const dismiss = () => {
      this.#dismissed.add(topic);
      this.#link.host.requestUpdate();
    };
    return html`<div class="line hint">
      <p>${HINTS[hint]}</p>
      ${iconButton(MAP.dismiss, CLOSE, dismiss)}
    </div>`;
  }
}
