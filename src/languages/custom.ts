// The entry `classroom-arcade/lang/custom`.
import { faultIn } from '../locales/catalog-check.js';
import { CATALOG_FAULTS } from '../locales/en/languages.js';
import { inEnglish } from '../locales/english.js';
import { localeOf } from '../locales/language-tags.js';
import type { Catalog } from '../locales/voice.js';
import { isTable } from '../model/work.js';
import { interpreter } from './interpreter.js';

/**
 * Adds a language, or changes some sentences of one. An entry that cannot be used is left out, with a
 * warning that says why. Throws a `TypeError` for a bad language tag, or a catalog that is no object.
 */
export function addCatalog(lang: string, catalog: object): void {
  if (typeof lang !== 'string' || !localeOf(lang)) {
    throw new TypeError(inEnglish(CATALOG_FAULTS.badTag({ lang: `${lang}` })));
  }
  if (!isTable(catalog)) throw new TypeError(inEnglish(CATALOG_FAULTS.notTable));
  const sound = Object.entries(catalog).filter(([code, entry]) => {
    const cause = faultIn(code, entry);
    if (cause) console.warn(inEnglish(CATALOG_FAULTS.leftOut({ code, lang, cause })));
    return !cause;
  });
  interpreter().add(lang, Object.fromEntries(sound) as Catalog, 'own');
}
