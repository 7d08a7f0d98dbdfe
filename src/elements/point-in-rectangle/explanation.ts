import { html, type TemplateResult } from 'lit';
import { EDGES, passes, type Edge, type PlacedPoint } from '../../model/point-board.js';
import * as text from './text.js';

function comparison(edge: Edge, point?: PlacedPoint) {
  const { axis, operator, side, limit } = edge;
  const holds = point && passes(point, edge);
  return html`<li class=${point ? (holds ? 'good' : 'bad') : ''}>
    <code>${axis} ${operator} ${side}</code>
    <code>${point?.[axis] ?? axis} ${operator} ${limit}</code>
    <b>${holds ?? '?'}</b>
  </li>`;
}

/** The verdict on a point and the four comparisons behind it; with no point, what to do. */
export function explanation(point?: PlacedPoint): TemplateResult {
  const reason =
    point &&
    text.reason(
      EDGES.filter((edge) => !passes(point, edge)),
      EDGES.some(({ axis, limit }) => point[axis] === limit),
    );
  return html`<p class="verdict ${point ? (point.inside ? 'good' : 'bad') : ''}">
      ${point ? text.verdict(point) : text.INVITATION}
    </p>
    <p class="reason">${reason ?? text.HOW_TO}</p>
    <ul>
      ${EDGES.map((edge) => comparison(edge, point))}
    </ul>`;
}
