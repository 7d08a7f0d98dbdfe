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

type OnPick = (puzzle: Puzzle) => void;

export const completeBadge = (session: TruxFalsySession, generation?: number): unknown =>
  session.isComplete(generation)
    ? html`<span class="badge">${icon(CHECK)}${say(TRUX.complete)}</span>`
    : nothing;

function levelButton(session: TruxFalsySession, puzzle: Puzzle, onPick: OnPick) {
  const { stars = 0, solution } = session.entryOf(puzzle);
  const name = nameOf(puzzle);
  const isUnproven = !!stars && !solution;
  const label = isUnproven ? TRUX.unprovenLevelButton : TRUX.levelButton;
  return html`<button
    class=${isUnproven ? 'unproven' : ''}
    aria-pressed=${puzzle === session.box?.puzzle}
    aria-label=${say(label({ level: puzzle.level ?? puzzle.own!.number, name, stars }))}
    title=${say(name)}
    @click=${() => onPick(puzzle)}
  >
    ${thumbnail(puzzle.target)}${starRow(stars)}
  </button>`;
}

function heading(session: TruxFalsySession, generation?: number) {
  if (generation === undefined) return html`<b>${say(TRUX.ownPuzzles)}</b>`;
  const { teaches } = GENERATIONS[generation]!;
  return html`<b>${say(TRUX.namedGeneration({ generation, name: generationName(generation) }))}</b>
    ${teaches && html`<code>${spell(teaches.replace(', ', ''), session.syntax)}</code>`}
    ${completeBadge(session, generation)}`;
}

/** For a reviewer: every set level with its answer. */
const reportList = (session: TruxFalsySession, onPick: OnPick) =>
  session.reports.map(({ id, title, status, answer }, index) => {
    const puzzle = session.puzzles[index]!;
    const verdict = status === 'solved' ? TRUX.reportSolved : TRUX.reportWrong;
    return html`<button
      aria-pressed=${puzzle === session.box?.puzzle}
      @click=${() => onPick(puzzle)}
    >
      ${thumbnail(puzzle.target)}
      <b>${puzzle.level ? `${id} ${say(title)}` : say(title)}</b>
      <span class="badge">${status === 'solved' ? icon(CHECK) : nothing}${say(verdict)}</span>
      <span class="given"
        >${status === 'not-started' ? say(TRUX.unanswered) : html`<code>${answer}</code>`}</span
      >
    </button>`;
  });

/** Every set level with its best stars, by generation. */
export function picker(session: TruxFalsySession, onPick: OnPick): TemplateResult {
  if (session.isReview)
    return html`<div class="picker reports">${reportList(session, onPick)}</div>`;
  const generations = new Set(session.puzzles.map(({ generation }) => generation));
  return html`<div class="picker">
    ${[...generations].map((generation) => {
      const name = generation === undefined ? TRUX.ownPuzzles : TRUX.generation({ generation });
      const puzzles = session.puzzles.filter((puzzle) => puzzle.generation === generation);
      return html`<div role="group" aria-label=${say(name)}>
        <p>${heading(session, generation)}</p>
        ${puzzles.map((puzzle) => levelButton(session, puzzle, onPick))}
      </div>`;
    })}
  </div>`;
}
