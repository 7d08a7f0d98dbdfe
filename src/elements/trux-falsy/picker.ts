import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../model/trux-falsy/game.js';
import { GENERATIONS } from '../../model/trux-falsy/generations/index.js';
import { spell, type Puzzle } from '../../model/trux-falsy/puzzle.js';
import { icon } from '../shared/icons.js';
import { CHECK, starRow, thumbnail } from './art.js';
import * as text from './text.js';

export const completeBadge = (game: Game, generation: number): unknown =>
  game.isComplete(generation)
    ? html`<span class="badge">${icon(CHECK)}${text.COMPLETE}</span>`
    : nothing;

/** Every level with its best stars, by generation. */
export function picker(game: Game, onPick: (puzzle: Puzzle) => void): TemplateResult {
  const levelButton = (puzzle: Puzzle) => {
    const stars = game.bestStars(puzzle);
    return html`<button
      aria-pressed=${puzzle === game.puzzle}
      aria-label="${text.levelName(puzzle.level!)}: ${puzzle.name!}, ${text.starCount(stars)}"
      title=${puzzle.name!}
      @click=${() => onPick(puzzle)}
    >
      ${thumbnail(puzzle.target)}${starRow(stars)}
    </button>`;
  };
  return html`<div class="picker">
    ${GENERATIONS.map(
      ({ name, teaches }, generation) =>
        html`<div role="group" aria-label=${text.generationName(generation)}>
          <p>
            <b>${text.generationName(generation)}: ${name}</b>
            ${teaches && html`<code>${spell(teaches.replace(', ', ''), game.syntax)}</code>`}
            ${completeBadge(game, generation)}
          </p>
          ${game.puzzles.filter((puzzle) => puzzle.generation === generation).map(levelButton)}
        </div>`,
    )}
  </div>`;
}
