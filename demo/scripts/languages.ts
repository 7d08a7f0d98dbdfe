// The shipped languages, for the pages that load one when it is wanted.
import type { LanguageLoader } from '../../src/elements/assignment/language-choice.js';
import { shippedLanguageFor } from '../../src/locales/language-tags.js';

const loading = new Map<string, Promise<boolean>>();

/** Tells whether the script came, if the language has one. By a tag, since a page on disk can fetch nothing. */
export async function loadLanguage(lang = ''): Promise<boolean> {
  const name = shippedLanguageFor(lang);
  if (!name) return true;
  if (!loading.has(name)) {
    const script = document.createElement('script');
    const outcome = new Promise<boolean>((resolve) => {
      script.onload = () => resolve(true);
      script.onerror = () => resolve(false);
    });
    script.src = `standalone/lang/${name}.js`;
    loading.set(name, outcome);
    document.head.append(script);
  }
  return loading.get(name)!;
}

export const LANGUAGE_LOADER: LanguageLoader = {
  has: (lang) => !!shippedLanguageFor(lang),
  load: (lang) => void loadLanguage(lang),
};
