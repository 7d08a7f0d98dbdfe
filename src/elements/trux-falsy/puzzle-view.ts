import { html, nothing, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import type { Answer } from '../../model/trux-falsy/progress.js';
import { spell } from '../../model/trux-falsy/puzzles.js';
import type { TruxFalsySession } from '../../model/trux-falsy/session.js';
import { say } from '../shared/say.js';
import { boards } from './boards.js';
import type { Cursor } from './cursor.js';
import { prose, verdict, working } from './feedback.js';
import { keypad, type Rewrite } from './keypad.js';
import { hintFor } from './wording.js';

export interface PuzzleActions {
  readonly type: (text: string) => void;
  readonly rewrite: (rewrite: Rewrite) => void;
  readonly restore: (answer: Answer) => void;
  readonly toggleHint: () => void;
  readonly goOn: () => void;
}

/** The open puzzle: its boards, the answer box, and how the answer stands. */
export function puzzleView(
  session: TruxFalsySession,
  box: AnswerBox,
  cursor: Cursor,
  isHinted: boolean,
  { type, rewrite, restore, toggleHint, goOn }: PuzzleActions,
): TemplateResult {
  const { puzzle, attempt, syntax } = box;
  const { isReview } = session;
  const hint = hintFor(puzzle, syntax);
  const otherAnswer = isReview ? undefined : session.otherAnswer;
  const canGoOn = session.puzzles.length > 1 && (attempt.stars || isReview);
  return html`${boards(box, cursor)}
    <div class="answer">
      <input
        aria-label=${say(TRUX.expression)}
        aria-describedby="target verdict"
        aria-invalid=${!!attempt.error}
        placeholder=${isReview ? nothing : say(TRUX.placeholder)}
        ?readonly=${isReview}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        @input=${({ target }: Event) => type((target as HTMLInputElement).value)}
      />
      <button ?hidden=${!hint} aria-pressed=${isHinted} @click=${toggleHint}>
        ${say(TRUX.hint)}
      </button>
    </div>
    ${isReview ? nothing : keypad(box, rewrite)}
    <div class="outcome">
      <div id="verdict" role="status">${verdict(session, box)}</div>
      <button ?hidden=${!otherAnswer} @click=${() => restore(otherAnswer!)}>
        ${say(TRUX.restore)}
      </button>
      <button ?hidden=${!canGoOn} @click=${goOn}>${say(TRUX.nextLevel)}</button>
      <div class="hint" aria-live="polite">
        ${isHinted ? html`<p class="note">${prose(hint!, (code) => (puzzle.own ? code : spell(code, syntax)))}</p>` : nothing}
      </div>
    </div>
    <p class="working ${cursor.index === undefined ? '' : 'active'}" aria-live="polite">
      ${working(box, cursor.index)}
    </p>`;
}
