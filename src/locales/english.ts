import type { Phrase, PhraseValue } from './catalog.js';

const LANGUAGE = 'en';

// The first use of `Intl` costs a page a third as much as a widget does, so opening one needs none.
let numbers: Intl.NumberFormat | undefined;
let lists: Intl.ListFormat | undefined;

export function inEnglish(value: PhraseValue): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return figureOf(value);
  if ('code' in value) return fillIn(value);
  return listOf(value.map(inEnglish));
}

function listOf(items: string[]): string {
  if (items.length < 2) return items.join('');
  return (lists ??= new Intl.ListFormat(LANGUAGE)).format(items);
}

function figureOf(value: number): string {
  if (Number.isSafeInteger(value)) return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
  return (numbers ??= new Intl.NumberFormat(LANGUAGE)).format(value);
}

function fillIn(phrase: Phrase): string {
  return formOf(phrase).replace(/\{(\w+)\}/g, (_, name: string) => inEnglish(phrase.values[name]!));
}

function formOf({ english, values }: Phrase): string {
  if (typeof english === 'string') return english;
  return (values.count === 1 && english.one) || english.other;
}
