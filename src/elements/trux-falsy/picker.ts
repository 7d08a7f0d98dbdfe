import { html, nothing, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import { GENERATIONS } from '../../model/trux-falsy/generations.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';
import { spell } from '../../model/trux-falsy/puzzles.js';
import type { TruxFalsySession } from '../../model/trux-falsy/session.js';
import { icon } from '../shared/icons.js';
import { say } from '../shared/say.js';
import { CHECK, starRow, thumbnail } from './art.js';
import { generationName, nameOf } from './wording.js';

export const completeBadge = (session: TruxFalsySession, generation: number): unknown =>
  session.isComplete(generation)
    ? html`<span class="badge">${icon(CHECK)}${say(TRUX.complete)}</span>`
    : nothing;

/** Every level with its best stars, by generation. */
export function picker(
  session: TruxFalsySession,
  onPick: (puzzle: Puzzle) => void,
): TemplateResult {
  const levelButton = (puzzle: Puzzle) => {
    const { stars = 0, solution } = session.entryOf(puzzle);
    const name = nameOf(puzzle);
    const isUnproven = !!stars && !solution;
    const label = isUnproven ? TRUX.unprovenLevelButton : TRUX.levelButton;
    return html`<button
      class=${isUnproven ? 'unproven' : ''}
      aria-pressed=${puzzle === session.box?.puzzle}
      aria-label=${say(label({ level: puzzle.level!, name, stars }))}
      title=${say(name)}
      @click=${() => onPick(puzzle)}
    >
      ${thumbnail(puzzle.target)}${starRow(stars)}
    </button>`;
  };
  return html`<div class="picker">
    ${GENERATIONS.map(
      ({ teaches }, generation) =>
        html`<div role="group" aria-label=${say(TRUX.generation({ generation }))}>
          <p>
            <b>${say(TRUX.namedGeneration({ generation, name: generationName(generation) }))}</b>
            ${teaches && html`<code>${spell(teaches.replace(', ', ''), session.syntax)}</code>`}
            ${completeBadge(session, generation)}
          </p>
          ${session.puzzles.filter((puzzle) => puzzle.generation === generation).map(levelButton)}
        </div>`,
    )}
  </div>`;
}
