import { html, svg, type TemplateResult } from 'lit';
import type { Point } from '../../model/geometry.js';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  EDGES,
  passes,
  type PlacedPoint,
} from '../../model/point-board/board.js';

// Places are percentages, so that marks and labels keep their size on a small board.
const across = (x: number) => `${(100 * x) / BOARD_WIDTH}%`;
const down = (y: number) => `${(100 * y) / BOARD_HEIGHT}%`;

const DISC = 'M-7 0A7 7 0 0 0 7 0 7 7 0 0 0-7 0Z';
const CROSS = 'm0-3 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5 3-3Z';

const rule = (axis: 'x' | 'y', at: number, kind: string) =>
  axis === 'x'
    ? svg`<line class=${kind} x1=${across(at)} x2=${across(at)} y2="100%" />`
    : svg`<line class=${kind} y1=${down(at)} y2=${down(at)} x2="100%" />`;

const label = (axis: 'x' | 'y', at: number, text: string | number = at) =>
  axis === 'x'
    ? svg`<text x=${across(at)} y="-8">${text}</text>`
    : svg`<text x="-15" y=${down(at)} dy="4">${text}</text>`;

const gridLines = (axis: 'x' | 'y', size: number) =>
  Array.from({ length: size + 1 }, (_, at) => rule(axis, at, 'grid'));

/** The names that the comparisons use, each just outside its side. */
const SIDE_NAMES = svg`<g class="sides">
  <text x="25%" y="50%" dx="-20" dy="4">left</text>
  <text x="75%" y="50%" dx="24" dy="4">right</text>
  <text x="50%" y="25%" dy="-8">top</text>
  <text x="50%" y="75%" dy="17">bottom</text>
</g>`;

const PAPER = svg`
  ${gridLines('x', BOARD_WIDTH)}${gridLines('y', BOARD_HEIGHT)}
  <rect x="25%" y="25%" width="50%" height="50%" />
  ${SIDE_NAMES}
  ${EDGES.map(({ axis, limit }) => label(axis, limit))}
  ${label('x', 0)}${label('y', 0)}${label('x', BOARD_WIDTH, 'x')}${label('y', BOARD_HEIGHT, 'y')}`;

const mark = ({ x, y }: Point, kind: string, shape: string) =>
  svg`<svg class=${kind} x=${across(x)} y=${down(y)}><circle r="13" /><path d=${shape} /></svg>`;

/** Graph paper with the rectangle, the points, and each edge that the latest point is beyond. */
export function boardArt(points: readonly PlacedPoint[], cursor: Point): TemplateResult {
  const latest = points.at(-1);
  return html`<svg aria-hidden="true">
    ${PAPER}
    ${EDGES.map((edge) => (latest && !passes(latest, edge) ? rule(edge.axis, edge.limit, 'failed') : ''))}
    <g class="cursor">
      ${rule('x', cursor.x, '')}${rule('y', cursor.y, '')}${mark(cursor, '', '')}
    </g>
    <g class="points">
      ${points.map((point) => (point.inside ? mark(point, 'good', DISC) : mark(point, 'bad', CROSS)))}
    </g>
  </svg>`;
}
