import { html, svg } from 'lit';
import { BUILDING_ART, disc, shapes, TREE, type Picture } from '../art.js';

const { house, apartment, clinic, hospital } = BUILDING_ART;

/** Each picture with its left edge and its scale. The middle six are what a phone shows. */
const STREET: readonly (readonly [Picture, number, number])[] = [
  [TREE, 10, 1.3],
  [house, 70, 1.3],
  [TREE, 135, 1.1],
  [BUILDING_ART['silver-mine'], 190, 1.7],
  [apartment, 290, 2],
  [TREE, 385, 1.2],
  [house, 432, 1.35],
  [clinic, 510, 1.3],
  [apartment, 570, 1.7],
  [BUILDING_ART['gold-mine'], 668, 1.5],
  [TREE, 745, 1.1],
  [hospital, 800, 2],
  [house, 930, 1.3],
  [TREE, 995, 1.4],
  [apartment, 1050, 1.6],
  [TREE, 1130, 1.1],
];

const cloud = (x: number, y: number) =>
  `M${x} ${y}a14 14 0 0 1 4-27 22 22 0 0 1 41-7 17 17 0 0 1 25 11 12 12 0 0 1 0 23z`;

export const scenery = html`<svg
  viewBox="0 0 1200 520"
  preserveAspectRatio="xMidYMax slice"
  aria-hidden="true"
>
  <path class="sun" d=${disc(980, 110, 44)} />
  <path class="clouds" d=${cloud(130, 150) + cloud(290, 80) + cloud(880, 160) + cloud(1080, 240)} />
  <path class="far" d="M0 380q130-120 280-40t300 10 320-30 300 30v170H0z" />
  <path class="near" d="M0 430q200-50 420-15t420-5 360 10v100H0z" />
  <path fill="#56607a" d="M0 484h1200v36H0z" />
  <path stroke="#f4efdc" stroke-width="3" stroke-dasharray="26 22" d="M0 502h1200" />
  ${STREET.map(([picture, x, scale]) => svg`<g transform="translate(${x} ${474 - 57 * scale})scale(${scale})">${shapes(picture)}</g>`)}
</svg>`;
