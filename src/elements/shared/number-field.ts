import { plainText } from '../../model/expression/characters.js';

/** For a number field's `beforeinput`: the digits of an Arabic or Chinese keyboard go in as 0 to 9. */
export function typePlainDigits(event: InputEvent): void {
  const typed = event.data ?? '';
  const plain = plainText(typed);
  if (plain === typed || !event.cancelable) return;
  event.preventDefault();
  // A field of type `number` has no other way to write at its caret.
  document.execCommand('insertText', false, plain);
}
