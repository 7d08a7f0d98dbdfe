// Text comes from word processors, web pages and keyboards of every kind.

/** Each plain text, and the characters that look like it. */
const LOOK_ALIKES = Object.entries({
  '<=': '≤⩽≦',
  '>=': '≥⩾≧',
  '!=': '≠',
  '<': '‹〈《⟨',
  '>': '›〉》⟩',
  '-': '−‐‑‒–—―ー',
  '*': '∗',
  '/': '∕⁄',
  '|': '∣│',
  ',': '、،',
  '.': '。٫',
  // A dead key gives an accent, by itself or on the next letter.
  '^': 'ˆ\u0302',
  '^y': 'ŷ',
  '~': '˜∼〜',
  // Cyrillic and Greek.
  x: 'хХχΧ',
  y: 'уУ',
});

/** Full-width, small and mathematical forms. Not raised digits, which would lose their meaning. */
const STYLED = /[\ufe50-\ufe6b\uff01-\uff5e\u{1d400}-\u{1d7ff}]/u;
const ARABIC_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** What a character looks like, in ASCII: nothing if it is invisible, and itself if it is like no other. */
export function plainCharacter(character: string): string {
  if (character <= '~') return character;
  if (INVISIBLE.test(character)) return '';
  if (STYLED.test(character)) return character.normalize('NFKC');
  if (ARABIC_DIGIT.test(character)) return `${character.charCodeAt(0) % 16}`;
  return LOOK_ALIKES.find(([, others]) => others.includes(character))?.[0] ?? character;
}

export const plainText = (text: string): string => text.replace(/[^ -~]/gu, plainCharacter);

/** The character itself, or a name such as `U+0007` for one that would not show between quotes. */
export function nameCharacter(character: string): string {
  if (!/^[\p{C}\p{M}\u2800]$/u.test(character)) return character;
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
