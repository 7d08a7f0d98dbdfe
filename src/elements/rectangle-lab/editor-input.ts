// Turns keys into edits that the browser's own undo can take back.
import {
  backspace,
  newLine,
  shifted,
  withPlainBlanks,
  type Edit,
} from '../../model/rectangle-lab/editing.js';

function apply(box: HTMLTextAreaElement, { start, end, text }: Edit): void {
  box.focus();
  if (text === box.value.slice(start, end)) return;
  box.setSelectionRange(start, end);
  // Nothing newer than this command keeps the undo history.
  if (document.execCommand(text ? 'insertText' : 'delete', false, text)) return;
  box.setRangeText(text, start, end, 'end');
  box.dispatchEvent(new Event('input'));
}

export const insert = (box: HTMLTextAreaElement, text: string): void =>
  apply(box, { start: box.selectionStart, end: box.selectionEnd, text });

export function shift(box: HTMLTextAreaElement, isInward: boolean): void {
  const { value, selectionStart, selectionEnd } = box;
  const edit = shifted(value, selectionStart, selectionEnd, isInward);
  apply(box, edit);
  const end = Math.max(edit.start, selectionEnd + box.value.length - value.length);
  box.setSelectionRange(selectionStart < selectionEnd ? edit.start : end, end);
}

export function travel(box: HTMLTextAreaElement, direction: 'undo' | 'redo'): void {
  box.focus();
  document.execCommand(direction);
}

const EDITS: Partial<Record<string, typeof backspace>> = {
  insertLineBreak: newLine,
  deleteContentBackward: backspace,
};

/** Not `keydown`, since a phone's keyboard names no keys. */
export function onBeforeInput(event: InputEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const edit = EDITS[event.inputType]?.(box.value, box.selectionStart, box.selectionEnd);
  if (!edit || !event.cancelable || event.isComposing || box.readOnly) return;
  event.preventDefault();
  apply(box, edit);
}

export function onPaste(event: ClipboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const text = event.clipboardData?.getData('text') ?? '';
  const plain = withPlainBlanks(text);
  if (plain === text || box.readOnly) return;
  event.preventDefault();
  insert(box, plain);
}

/** Tab is left to move the focus. AltGr, which types a bracket on many layouts, counts as Ctrl+Alt. */
export function onKeyDown(event: KeyboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  // A layout with letters of another script in those places, such as Arabic, goes by place.
  const key = /^(?!\p{sc=Latin})\p{L}$/u.test(event.key) ? event.code : event.key;
  const isIndent = key === ']' || key === 'BracketRight';
  if (!isChord || !(isIndent || key === '[' || key === 'BracketLeft') || box.readOnly) return;
  event.preventDefault();
  shift(box, isIndent);
}
