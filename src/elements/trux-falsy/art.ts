import { html, type TemplateResult } from 'lit';
import { TRUX } from '../../locales/en/trux-falsy.js';
import { blocksOf, SIZE, type Picture } from '../../model/trux-falsy/picture.js';
import { icon } from '../shared/icons.js';
import { say } from '../shared/say.js';

export const CHECK = 'm5 13 5 5 9-11';
export const QUESTION = 'M8 8a4 4 0 1 1 6 3.5c-2 1-2 2-2 3.5m0 4.5v.1';
export const BACKSPACE = 'M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5';
export const LOCK = 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3';
const STAR = 'm12 2.5 3 6.2 6.7 1-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7-4.9-4.7 6.7-1z';

/** Trux is a tile, and Falsy is the gap where one could be. */
export const mascots = html`<svg class="mascots" viewBox="0 0 88 48" aria-hidden="true">
  <g class="trux" transform="rotate(-7 23 24)">
    <rect x="4" y="5" width="38" height="38" rx="10" />
    <path d="M16 19v3m14-3v3m-15 7q8 8 16 0" />
  </g>
  <g class="falsy" transform="rotate(8 66 26)">
    <rect x="49" y="9" width="34" height="34" rx="9" />
    <path d="M57 24h4m10 0h4m-13 10 8-1" />
  </g>
</svg>`;

export const starRow = (stars: number): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${say(TRUX.stars({ stars }))}>
    ${[1, 2, 3].map((nth) => html`<span class=${nth > stars ? '' : 'won'}>${icon(STAR)}</span>`)}
  </span>`;

export function thumbnail(picture: Picture): TemplateResult {
  const outline = blocksOf(picture).flatMap(({ rows: [bottom, top], columns }) =>
    columns.map(
      ([left, right]) =>
        `M${left} ${SIZE - bottom}V${SIZE - 1 - top}H${right + 1}V${SIZE - bottom}`,
    ),
  );
  return html`<svg class="thumbnail" viewBox="0 0 10 10" aria-hidden="true">
    <path d=${outline.join('')} />
  </svg>`;
}
