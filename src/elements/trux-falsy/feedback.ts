import { html, nothing, type TemplateResult } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { TUTOR } from '../../locales/en/trux-falsy-tutor.js';
import { BOARDS, TARGETS, TRUX } from '../../locales/en/trux-falsy.js';
import type { ExpressionError } from '../../model/expression/index.js';
import { workOut } from '../../model/expression/working.js';
import { clip } from '../../model/problem.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import { countsIn, mismatches, type Mismatch } from '../../model/trux-falsy/attempt.js';
import type { Fault } from '../../model/trux-falsy/fault.js';
import { cellAt } from '../../model/trux-falsy/picture.js';
import { spell } from '../../model/trux-falsy/puzzles.js';
import type { TruxFalsySession } from '../../model/trux-falsy/session.js';
import { answerLength } from '../../model/trux-falsy/stars.js';
import { say } from '../shared/say.js';
import { starRow } from './art.js';
import { keepFocus } from './keypad.js';
import { cellName, SYNTAX_NAMES } from './wording.js';

/** How much of the source is shown on each side of an error, and of the error itself. */
const CONTEXT = 24;
const MOST_STEPS = 7;
const ARROW = '→ ';

/** Sets what stands between backticks as code, which its `dir` keeps from deciding a hint's direction. */
export const prose = (source: Phrase | string, respell = (code: string) => code): unknown =>
  say(source)
    .split('`')
    .map((part, index) => (index % 2 ? html`<code dir="ltr">${respell(part)}</code>` : part));

/** `why` takes the place of the error's own sentence. */
function markedError(source: string, error: ExpressionError, why?: Phrase): TemplateResult {
  const { start, end, problem } = error;
  const before = (start > CONTEXT ? '…' : '') + source.slice(Math.max(0, start - CONTEXT), start);
  const mark = html`<mark>${clip(source.slice(start, end), CONTEXT)}</mark>`;
  return html`<p class="error">
    <code>${before}${mark}${clip(source.slice(end), CONTEXT)}</code>
    <span>${why ? prose(why) : say(problem)}</span>
  </p>`;
}

/** What a teacher sees in place of the game. */
export const faultView = ({ field, reason, excerpt }: Fault): TemplateResult =>
  html`<div class="bad-target" role="alert">
    <b>${prose(TARGETS.bad({ field }))}</b>
    ${excerpt ? markedError(excerpt.source, excerpt.error) : html`<p class="error">${say(reason)}</p>`}
  </div>`;

function tally({ picture, puzzle }: AnswerBox) {
  const marks = mismatches(picture!, puzzle.target);
  const count = (mark: Mismatch) => marks.filter((each) => each === mark).length;
  return html`<p class="legend">
    <span><i class="missing"></i>${say(BOARDS.missingCount({ count: count('missing') }))}</span>
    <span><i class="extra"></i>${say(BOARDS.extraCount({ count: count('extra') }))}</span>
  </p>`;
}

function success(session: TruxFalsySession, { attempt, puzzle, text }: AnswerBox) {
  const { stars, limits } = attempt;
  const generation = puzzle.generation!;
  const isComplete = session.isComplete(puzzle.generation);
  return html`<div class="success">
    ${starRow(stars)}
    <p>
      <b
        >${say(TRUX.solved)}
        ${isComplete ? say(TRUX.generationComplete({ generation })) : nothing}</b
      >
      ${limits && say(TRUX.length({ length: answerLength(text), three: limits[0], two: limits[1] }))}
    </p>
  </div>`;
}

const note = (phrase: Phrase) => html`<p class="note">${prose(phrase)}</p>`;

function standing(session: TruxFalsySession, box: AnswerBox) {
  const { puzzle, text, syntax, attempt, advice } = box;
  if (!countsIn(puzzle, syntax)) return note(TRUX.otherSyntax({ language: SYNTAX_NAMES[syntax] }));
  if (attempt.error) return markedError(text, attempt.error, advice.notes[0]);
  if (!attempt.program)
    return html`<p>${say(session.isReview ? TRUX.unanswered : TRUX.prompt)}</p>`;
  if (attempt.stars) return success(session, box);
  // A count of wrong cells says little beside the reason for them.
  return advice.notes.length ? nothing : tally(box);
}

/** How the answer stands, and what may be wrong with it. */
export function verdict(
  session: TruxFalsySession,
  box: AnswerBox,
  onMend: (event: MouseEvent) => void,
): unknown {
  const { notes, mend } = box.advice;
  const entry = session.entryOf(box.puzzle);
  return [
    standing(session, box),
    box.attempt.error ? nothing : notes.map(note),
    mend && !session.isReview
      ? html`<button class="mend" @mousedown=${keepFocus} @click=${onMend}>
          <span>${prose(TUTOR.mend({ mend }))}</span>
        </button>`
      : nothing,
    entry.stars && !entry.solution ? note(TRUX.solveAgain) : nothing,
  ];
}

/** The answer worked out for one cell. */
export function working(
  { attempt, puzzle, syntax }: AnswerBox,
  index: number | undefined,
): unknown {
  if (index === undefined) return say(TRUX.point);
  const cell = cellAt(index);
  const truth = (isTrue?: boolean) => spell(isTrue ? 'True' : 'False', syntax);
  const steps = attempt.program ? workOut(attempt.program, cell) : [];
  if (steps.length > MOST_STEPS) steps.splice(MOST_STEPS - 2, steps.length - MOST_STEPS + 1, '…');
  const result = attempt.picture && truth(attempt.picture[index]);
  return html`<span class="steps">
      <b translate="no">${cellName(cell)}</b>
      ${steps.map((step, nth) => html`<span>${nth ? ARROW : ''}<code>${step}</code></span>`)}
    </span>
    <span>
      ${result && result !== steps.at(-1) ? prose(TRUX.countsAs({ truth: result })) : nothing}
      ${prose(TRUX.targetIs({ truth: truth(puzzle.target[index]) }))}
    </span>`;
}
