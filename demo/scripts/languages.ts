// The shipped languages, for the pages that load one when it is wanted.
import type { LanguageLoader } from '../../src/elements/assignment/language-choice.js';
import { shippedLanguageFor } from '../../src/locales/language-tags.js';

const loading = new Map<string, Promise<boolean>>();

/** By a tag, since a page on disk can fetch nothing. */
const loadScript = (name: string) =>
  new Promise<boolean>((resolve) => {
    const script = document.createElement('script');
    script.src = `standalone/lang/${name}.js`;
    script.onload = () => resolve(true);
    script.onerror = () => {
      loading.delete(name);
      script.remove();
      resolve(false);
    };
    document.head.append(script);
  });

/** Gives false if the language has a script, and that did not come. */
export async function loadLanguage(lang = ''): Promise<boolean> {
  const name = shippedLanguageFor(lang);
  if (!name) return true;
  if (!loading.has(name)) loading.set(name, loadScript(name));
  return loading.get(name)!;
}

export const loaderWith = (load: (lang: string) => unknown): LanguageLoader => ({
  has: (lang) => !!shippedLanguageFor(lang),
  load,
});
