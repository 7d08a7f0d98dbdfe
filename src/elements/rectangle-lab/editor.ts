import { html, type TemplateResult } from 'lit';
import { LAB } from '../../locales/en/rectangle-lab.js';
import { iconButton, REDO, UNDO } from '../shared/icons.js';
import { say } from '../shared/say.js';
import { insert, onBeforeInput, onKeyDown, onPaste, shift, travel } from './editor-input.js';

const INDENT = 'M4 5h16m-8 7h8M4 19h16M4 9l4 3-4 3';
const OUTDENT = 'M4 5h16m-8 7h8M4 19h16M8 9l-4 3 4 3';

/** A phone's keyboard hides these a page or two down. */
const SIGNS = [...'():_<>=+-/'];

/** A text box that lies, with its own text unseen, over the listing that gives it its height. */
export const editor = (
  lines: unknown,
  isReadOnly: boolean,
  onInput: (text: string) => void,
): TemplateResult =>
  html`<div part="editor" class="editor" translate="no">
    <div class="listing" aria-hidden="true">${lines}</div>
    <textarea
      aria-label=${say(LAB.editor)}
      aria-describedby="verdict"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      ?readonly=${isReadOnly}
      @beforeinput=${onBeforeInput}
      @keydown=${onKeyDown}
      @paste=${onPaste}
      @input=${({ target }: Event) => onInput((target as HTMLTextAreaElement).value)}
    ></textarea>
  </div>`;

/** Pressing one leaves the focus in the box, and so leaves a phone's keyboard up. */
export const editorTools = (box: () => HTMLTextAreaElement, more: unknown): TemplateResult =>
  html`<div class="tools" @mousedown=${(event: Event) => event.preventDefault()}>
    <div class="signs" translate="no">
      ${SIGNS.map(
        (sign) => html`<button tabindex="-1" @click=${() => insert(box(), sign)}>${sign}</button>`,
      )}
    </div>
    ${[
      iconButton(LAB.outdent, OUTDENT, () => shift(box(), false)),
      iconButton(LAB.indent, INDENT, () => shift(box(), true)),
      iconButton(LAB.undo, UNDO, () => travel(box(), 'undo')),
      iconButton(LAB.redo, REDO, () => travel(box(), 'redo')),
      more,
    ]}
  </div>`;
