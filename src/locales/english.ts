import type { Phrase, PhraseValue } from './catalog.js';

const LANGUAGE = 'en';

// Each is slow to make, so it is made on first use.
let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;
let lists: Intl.ListFormat | undefined;

export function inEnglish(value: PhraseValue): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return (numbers ??= new Intl.NumberFormat(LANGUAGE)).format(value);
  if ('code' in value) return fillIn(value);
  return (lists ??= new Intl.ListFormat(LANGUAGE)).format(value.map(fillIn));
}

function fillIn(phrase: Phrase): string {
  return formOf(phrase).replace(/\{(\w+)\}/g, (_, name: string) => inEnglish(phrase.values[name]!));
}

function formOf({ english, values }: Phrase): string {
  if (typeof english === 'string') return english;
  plurals ??= new Intl.PluralRules(LANGUAGE);
  return english[plurals.select(values.count as number)] ?? english.other;
}
