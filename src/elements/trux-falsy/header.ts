import { html, nothing, type TemplateResult } from 'lit';
import type { Syntax } from '../../model/expression/index.js';
import type { Game } from '../../model/trux-falsy/game.js';
import { CLOSE, icon, iconButton } from '../shared/icons.js';
import { mascots, QUESTION, starRow } from './art.js';
import { prose } from './feedback.js';
import { completeBadge } from './picker.js';
import * as text from './text.js';

/** Which puzzle is open, and its best stars. */
export function title(game: Game): TemplateResult {
  const { generation, level, name = text.CUSTOM_NAME } = game.puzzle;
  const place =
    generation === undefined
      ? text.TITLE
      : [text.placeName(generation, level!), completeBadge(game, generation)];
  return html`<div class="title" tabindex="-1">
    <p>${place}</p>
    <p><b aria-live="polite">${name}</b>${starRow(game.bestStars(game.puzzle))}</p>
  </div>`;
}

export const syntaxSwitch = (current: Syntax, onChoose: (syntax: Syntax) => void): TemplateResult =>
  html`<div class="switch" role="group" aria-label=${text.SYNTAX}>
    ${(['python', 'c'] as const).map(
      (syntax) =>
        html`<button aria-pressed=${syntax === current} @click=${() => onChoose(syntax)}>
          ${text.SYNTAX_NAMES[syntax]}
        </button>`,
    )}
  </div>`;

export const helpButton = (isOpen: boolean, onToggle: () => void): TemplateResult =>
  html`<button class="help" aria-label=${text.HELP} aria-pressed=${isOpen} @click=${onToggle}>
    ${icon(QUESTION)}
  </button>`;

export const introduction = (isShown: boolean, onClose: () => void): unknown =>
  isShown
    ? html`<div class="introduction">
        ${mascots}
        <p>${prose(text.INTRODUCTION)}</p>
        ${iconButton(text.DISMISS, CLOSE, onClose)}
      </div>`
    : nothing;
