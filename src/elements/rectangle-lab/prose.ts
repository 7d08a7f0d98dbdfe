import { html } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { brief } from '../../model/python/show.js';
import type { Answer } from '../../model/rectangle-lab/solution.js';
import { say } from '../shared/say.js';

/** A sentence, with what stands between backticks as code. */
export const prose = (phrase: Phrase): unknown[] =>
  say(phrase)
    .split('`')
    .map((text, index) => (index % 2 ? html`<code>${text}</code>` : text));

/** What a call gave: its value, the name of its error, or a dash. */
export function shown({ value, error }: Answer): string {
  if (value !== undefined) return brief(value);
  return error?.kind.endsWith('Error') ? error.kind : '–';
}
