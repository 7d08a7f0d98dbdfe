import { html, nothing, type TemplateResult } from 'lit';
import { findChainTrap } from '../../model/expression/chain-trap.js';
import type { ExpressionError } from '../../model/expression/index.js';
import { workOut } from '../../model/expression/working.js';
import { mismatches, type Mismatch } from '../../model/trux-falsy/attempt.js';
import type { Game } from '../../model/trux-falsy/game.js';
import { cellAt } from '../../model/trux-falsy/picture.js';
import { spell } from '../../model/trux-falsy/puzzle.js';
import { answerLength } from '../../model/trux-falsy/stars.js';
import { starRow } from './art.js';
import * as text from './text.js';

/** How much of the source is shown on each side of an error, and of the error itself. */
const CONTEXT = 24;
const MOST_STEPS = 7;

/** Sets what stands between backticks as code. */
export const prose = (source: string): unknown =>
  source.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const clip = (part: string) => (part.length > CONTEXT ? `${part.slice(0, CONTEXT)}…` : part);

export function markedError(source: string, error: ExpressionError): TemplateResult {
  const { start, end, message } = error;
  const before = (start > CONTEXT ? '…' : '') + source.slice(Math.max(0, start - CONTEXT), start);
  const mark = html`<mark>${clip(source.slice(start, end))}</mark>`;
  return html`<p class="error">
    <code>${before}${mark}${clip(source.slice(end))}</code> ${message}
  </p>`;
}

function tally({ picture, puzzle }: Game) {
  const marks = mismatches(picture!, puzzle.target);
  const count = (mark: Mismatch) => marks.filter((each) => each === mark).length;
  return html`<p class="legend">
    <span><i class="missing"></i>${count('missing')} ${text.MARKS.missing}</span>
    <span><i class="extra"></i>${count('extra')} ${text.MARKS.extra}</span>
  </p>`;
}

function success(game: Game) {
  const { stars, limits, text: answer } = game.attempt;
  const { generation } = game.puzzle;
  const isComplete = generation !== undefined && game.isComplete(generation);
  return html`<div class="success">
    ${starRow(stars)}
    <p>
      <b>${text.SOLVED} ${isComplete ? text.generationComplete(generation) : nothing}</b>
      ${limits && text.lengthAdvice(answerLength(answer), limits)}
    </p>
  </div>`;
}

/** How the answer stands. */
export function verdict(game: Game): unknown {
  const { error, stars, program, text: answer } = game.attempt;
  if (error) return markedError(answer, error);
  if (!program) return html`<p>${text.PROMPT}</p>`;
  const trap = findChainTrap(program);
  return [
    stars ? success(game) : tally(game),
    trap && html`<p class="note">${prose(text.trapWarning(trap))}</p>`,
  ];
}

/** The answer worked out for one cell. */
export function working({ attempt, puzzle, syntax }: Game, index: number | undefined): unknown {
  if (index === undefined) return text.POINT;
  const cell = cellAt(index);
  const truth = (isTrue?: boolean) => spell(isTrue ? 'True' : 'False', syntax);
  const steps = attempt.program ? workOut(attempt.program, cell) : [];
  if (steps.length > MOST_STEPS) steps.splice(MOST_STEPS - 2, steps.length - MOST_STEPS + 1, '…');
  const result = attempt.picture && truth(attempt.picture[index]);
  return html`<b>${text.cellName(cell)}</b>
    ${steps.map((step, nth) => html`<span>${nth ? '→ ' : ''}<code>${step}</code></span>`)}
    <span>
      ${result && result !== steps.at(-1) ? prose(text.countsAs(result)) : nothing}
      ${prose(text.targetIs(truth(puzzle.target[index])))}
    </span>`;
}
