import type { PhraseValue } from '../../locales/catalog.js';
import { inEnglish } from '../../locales/english.js';
import type { Voice } from '../../locales/voice.js';

export const ENGLISH: Voice = { lang: 'en', dir: 'ltr', say: inEnglish };

let current = ENGLISH;

/**
 * Turns a phrase or a number into the words of the tag that is being rendered. At any other time, use
 * the tag's own `voice`.
 */
export const say = (value: PhraseValue): string => current.say(value);

/** Has `say` use this voice during a render, so that no view need be handed it. */
export function speaking(voice: Voice, render: () => void): void {
  const outer = current;
  current = voice;
  try {
    render();
  } finally {
    current = outer;
  }
}
