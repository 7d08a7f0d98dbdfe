import { html, nothing, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../../model/expression/index.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';
import type { TruxFalsySession } from '../../model/trux-falsy/session.js';
import { SYNTAXES } from '../../model/trux-falsy/settings.js';
import { CLOSE, icon, iconButton } from '../shared/icons.js';
import { say } from '../shared/say.js';
import { LOCK, mascots, QUESTION, starRow } from './art.js';
import { prose } from './feedback.js';
import { completeBadge } from './picker.js';
import { nameOf, SYNTAX_NAMES } from './wording.js';

/** Which puzzle is open, and its best stars. */
export function title(session: TruxFalsySession, puzzle: Puzzle): TemplateResult {
  const { generation, level } = puzzle;
  const place = say(
    generation === undefined ? TRUX.title : TRUX.place({ generation, level: level! }),
  );
  const { reports } = session;
  const count = reports.filter(({ status }) => status === 'solved').length;
  const tally = TRUX.solvedCount({ count, total: reports.length });
  return html`<div class="title" tabindex="-1">
    <p>
      <span>${place}</span
      >${completeBadge(session, generation)}${reports.length > 1 ? html`<span class="tally">${say(tally)}</span>` : nothing}
    </p>
    <p>
      <b aria-live="polite" dir=${puzzle.own?.title ? 'auto' : nothing}>${say(nameOf(puzzle))}</b
      >${starRow(session.entryOf(puzzle).stars ?? 0)}
    </p>
  </div>`;
}

export const syntaxSwitch = (
  current: Syntax,
  onChoose?: (syntax: Syntax) => void,
): TemplateResult =>
  html`<div class="switch" role="group" aria-label=${say(TRUX.syntax)}>
    ${SYNTAXES.map(
      (syntax) =>
        html`<button
          translate="no"
          aria-pressed=${syntax === current}
          ?disabled=${!onChoose && syntax !== current}
          @click=${() => onChoose?.(syntax)}
        >
          ${SYNTAX_NAMES[syntax]}
        </button>`,
    )}
  </div>`;

export function lockedSyntax(syntax: Syntax): TemplateResult {
  const language = SYNTAX_NAMES[syntax];
  return html`<p class="switch locked" title=${say(TRUX.lockedSyntax({ language }))}>
    ${icon(LOCK)}<span translate="no">${language}</span>
  </p>`;
}

export const helpButton = (
  isOpen: boolean,
  onToggle: (event: MouseEvent) => void,
): TemplateResult =>
  html`<button class="help" aria-label=${say(TRUX.help)} aria-pressed=${isOpen} @click=${onToggle}>
    ${icon(QUESTION)}
  </button>`;

export const introduction = (isShown: boolean, onClose: () => void): unknown =>
  isShown
    ? html`<div class="introduction">
        ${mascots}
        <p>${prose(TRUX.introduction)}</p>
        ${iconButton(TRUX.dismiss, CLOSE, onClose)}
      </div>`
    : nothing;
