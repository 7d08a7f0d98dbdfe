// Which catalogs serve a `lang`.

/** Each is `src/locales/LANG.json`, and has a script and a package entry of that name. */
export const SHIPPED_LANGUAGES = ['es', 'fr', 'zh-Hans', 'zh-Hant', 'ar'];

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** Undefined for text that is no language tag. Some site builders write `es_MX`. */
export function localeOf(lang: string): Intl.Locale | undefined {
  try {
    const locale = new Intl.Locale(lang.trim().replaceAll('_', '-'));
    // "Spanish" is well formed too, but no language has so long a code.
    return locale.language.length > 3 ? undefined : locale;
  } catch {
    return undefined;
  }
}

export const isEnglish = (lang: string): boolean => /^en(-|$)/i.test(lang);

/** The names of the catalogs that may serve, the closest first: `zh-TW` ends in `zh-Hant` and `zh`. */
export function catalogNamesFor(locale: Intl.Locale): string[] {
  const { language, script, region } = locale.maximize();
  const names = [[language, script, region], [language, region], [language, script], [language]];
  return [locale.baseName, ...names.map((parts) => parts.join('-'))];
}

export function shippedLanguageFor(lang: string): string | undefined {
  const locale = localeOf(lang);
  return locale && catalogNamesFor(locale).find((name) => SHIPPED_LANGUAGES.includes(name));
}

/** The scripts that these languages need. */
export const shippedLanguagesFor = (languages: readonly string[]): string[] => [
  ...new Set(languages.flatMap((lang) => shippedLanguageFor(lang) ?? [])),
];

export const isRightToLeft = (locale: Intl.Locale): boolean =>
  RIGHT_TO_LEFT_SCRIPTS.includes(locale.maximize().script!);
