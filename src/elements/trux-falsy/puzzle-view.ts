import { html, nothing, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import { spell } from '../../model/trux-falsy/puzzles.js';
import type { TruxFalsySession } from '../../model/trux-falsy/session.js';
import { say } from '../shared/say.js';
import { boards } from './boards.js';
import type { Cursor } from './cursor.js';
import { prose, verdict, working } from './feedback.js';
import { keepFocus, keypad, type Rewrite } from './keypad.js';
import { hintFor } from './wording.js';

export interface PuzzleActions {
  readonly type: (text: string) => void;
  readonly rewrite: (rewrite: Rewrite) => void;
  readonly restore: (event: MouseEvent) => void;
  readonly mend: (event: MouseEvent) => void;
  readonly toggleHint: (event: MouseEvent) => void;
  readonly goOn: (event: MouseEvent) => void;
}

/** The open puzzle: its boards, the answer box, and how the answer stands. */
export function puzzleView(
  session: TruxFalsySession,
  box: AnswerBox,
  cursor: Cursor,
  isHinted: boolean,
  { type, rewrite, restore, mend, toggleHint, goOn }: PuzzleActions,
): TemplateResult {
  const { puzzle, attempt, syntax } = box;
  const { isReview } = session;
  const hint = hintFor(puzzle, syntax);
  const otherAnswer = isReview ? undefined : session.otherAnswer;
  const canGoOn = session.puzzles.length > 1 && (attempt.stars || isReview);
  return html`<div class="puzzle">
    ${boards(box, cursor)}
    <div class="answer">
      <input
        aria-label=${say(TRUX.expression)}
        aria-describedby="target verdict"
        aria-invalid=${!!attempt.error}
        placeholder=${isReview ? nothing : say(TRUX.placeholder)}
        ?readonly=${isReview}
        translate="no"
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
    <div class="outcome">
      <div id="verdict" role="status">${verdict(session, box, mend)}</div>
      <button ?hidden=${!otherAnswer} @click=${restore}>${say(TRUX.restore)}</button>
      <button ?hidden=${!canGoOn} @click=${goOn}>${say(TRUX.nextLevel)}</button>
      <div class="hint" aria-live="polite">
        ${isHinted ? html`<p class="note" dir=${puzzle.own ? 'auto' : nothing}>${prose(hint!, (code) => (puzzle.own ? code : spell(code, syntax)))}</p>` : nothing}
      </div>
    </div>
    <p
      class="working ${cursor.index === undefined ? '' : 'active'}"
      aria-live="polite"
      @mousedown=${keepFocus}
      @click=${cursor.leave}
    >
      ${working(box, cursor.index)}
    </p>
    ${isReview ? nothing : keypad(box, rewrite)}
  </div>`;
}
