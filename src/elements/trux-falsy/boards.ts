import { html, type TemplateResult } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { BOARDS } from '../../locales/en/trux-falsy.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import { countRight, mismatches, type Mismatch } from '../../model/trux-falsy/attempt.js';
import { cellAt, SIZE, type Picture } from '../../model/trux-falsy/picture.js';
import { say } from '../shared/say.js';
import { cells } from './cells.js';
import type { Cursor } from './cursor.js';
import { describePicture } from './wording.js';

const STEPS = [...Array(SIZE).keys()];

interface Board {
  readonly id: string;
  readonly name: Phrase;
  readonly note?: unknown;
  readonly description?: Phrase;
  readonly picture?: Picture;
  readonly marks?: readonly Mismatch[];
}

const axis = (name: 'x' | 'y', current?: number) =>
  html`<div class="axis ${name}" aria-hidden="true">
    ${STEPS.map((step) => html`<span class=${step === current ? 'current' : ''}>${step}</span>`)}
    <i translate="no">${name}</i>
  </div>`;

function board({ id, name, note, description, picture, marks }: Board, cursor: Cursor) {
  const pointed = cursor.index === undefined ? undefined : cellAt(cursor.index);
  return html`<div class="board ${id}">
    <p class="caption"><b>${say(name)}</b>${note}</p>
    ${axis('y', pointed?.y)}
    <div
      role="grid"
      aria-label=${say(name)}
      aria-describedby=${id}
      @pointermove=${cursor.onPointerMove}
      @pointerleave=${cursor.onPointerLeave}
      @focusin=${cursor.onFocus}
      @focusout=${cursor.onBlur}
      @keydown=${cursor.onKey}
    >
      ${cells(cursor, picture, marks)}
    </div>
    ${axis('x', pointed?.x)}
    <p class="unseen" id=${id}>${say(description ?? '')}</p>
  </div>`;
}

/** The target beside the result. */
export function boards({ puzzle, picture, attempt }: AnswerBox, cursor: Cursor): TemplateResult {
  const { target } = puzzle;
  const marks = picture && mismatches(picture, target);
  const marked = (mark: Mismatch) => describePicture(marks!.map((each) => each === mark));
  const state = attempt.error ? 'stale' : attempt.stars ? 'solved' : '';
  const targetBoard = {
    id: 'target',
    name: BOARDS.target,
    description: BOARDS.filled({ blocks: describePicture(target) }),
    picture: target,
  };
  const resultBoard = {
    id: 'result',
    name: BOARDS.result,
    note:
      picture && html`<span>${say(BOARDS.right({ count: countRight(picture, target) }))}</span>`,
    description: marks && BOARDS.mismatches({ missing: marked('missing'), extra: marked('extra') }),
    picture,
    marks,
  };
  return html`<div class="boards ${state}" part="surface">
    ${board(targetBoard, cursor)}${board(resultBoard, cursor)}
  </div>`;
}
