import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CARDS, FIGURES } from '../../../../locales/en/simplecity.js';
import type { TurnRecord } from '../../../../model/simplecity/history.js';
import { iconButton, NEXT, PREVIOUS } from '../../../shared/icons.js';
import { reactive } from '../../../shared/reactive.js';
import { say } from '../../../shared/say.js';
import { formatOf } from '../figures.js';
import type { Card, CardHost } from './card.js';

const SERIES = ['population', 'revenue', 'budget'] as const;
const ROWS_PER_PAGE = 100;
const [WIDTH, HEIGHT] = [300, 40];

type ValueOf = (index: number) => number;

/** Which values to draw: in each of the chart's columns the lowest and the highest, which look like them all. */
function extremesOf(count: number, valueOf: ValueOf): number[] {
  const kept = new Set([0]);
  const perColumn = Math.ceil(count / WIDTH);
  for (let start = 0; start < count; start += perColumn) {
    let [lowest, highest] = [start, start];
    let [low, high] = [Infinity, -Infinity];
    for (let index = start; index < Math.min(start + perColumn, count); index++) {
      const value = valueOf(index);
      if (value < low) [low, lowest] = [value, index];
      if (value > high) [high, highest] = [value, index];
    }
    kept.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
  }
  return [...kept.add(count - 1)];
}

function chart(records: readonly TurnRecord[], figure: (typeof SERIES)[number]): TemplateResult {
  // A single turn is drawn as a level line.
  if (records.length === 1) records = [...records, ...records];
  const valueOf: ValueOf = (index) => records[index]![figure];
  const indexes = extremesOf(records.length, valueOf);
  const values = indexes.map(valueOf);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const heightOf = (value: number) => (HEIGHT * (1 - (value - low) / (high - low || 1))).toFixed(1);
  const line = indexes
    .map(
      (index) =>
        `${((WIDTH * index) / (records.length - 1)).toFixed(1)} ${heightOf(valueOf(index))}`,
    )
    .join(' ');
  const format = formatOf(figure);
  return html`<div class="chart ${figure}">
    <p>
      <strong>${say(FIGURES[figure])}</strong>
      <span>${say(CARDS.range({ low: format(low), high: format(high) }))}</span>
    </p>
    <svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      preserveAspectRatio="none"
      role="img"
      aria-label=${say(CARDS.chart({ figure: FIGURES[figure], first: format(values[0]!), last: format(values.at(-1)!) }))}
    >
      <path class="area" d="M${line}V${heightOf(0)}H0z" />
      <path d="M${line}" />
    </svg>
  </div>`;
}

/** A figure too wide for its column breaks between its groups of digits, and is never cut. */
const breakable = (figure: string) =>
  figure.split(/(?<=\d\D)(?=\d)/).map((group) => html`${group}<wbr />`);

export function chartsCard({ link }: CardHost): Card {
  const state = reactive(link.host, { pagesBack: 0 });
  const content = () => {
    const { records } = link.game.session.history!;
    const pagesBack = Math.min(state.pagesBack, Math.ceil(records.length / ROWS_PER_PAGE) - 1);
    const turnPage = (pages: number) => () => (state.pagesBack = pagesBack + pages);
    const end = records.length - pagesBack * ROWS_PER_PAGE;
    return html`${SERIES.map((figure) => chart(records, figure))}
      <p class="axis">
        ${[records[0]!, records.at(-1)!].map(({ turn }) => html`<span>${say(CARDS.turn({ turn }))}</span>`)}
      </p>
      <table>
        <tr>
          ${(['turn', ...SERIES] as const).map((figure) => html`<th scope="col">${say(FIGURES[figure])}</th>`)}
        </tr>
        ${records.slice(Math.max(0, end - ROWS_PER_PAGE), end).map(
          (record) =>
            html`<tr>
              <th scope="row">${say(record.turn)}</th>
              ${SERIES.map((figure) => html`<td>${breakable(formatOf(figure)(record[figure]))}</td>`)}
            </tr>`,
        )}
      </table>
      ${
        records.length > ROWS_PER_PAGE
          ? html`<div class="group">
              ${iconButton(CARDS.earlier, PREVIOUS, turnPage(1), end > ROWS_PER_PAGE)}
              ${iconButton(CARDS.later, NEXT, turnPage(-1), pagesBack > 0)}
            </div>`
          : nothing
      }`;
  };
  return {
    name: 'charts',
    title: CARDS.charts,
    // The map renders for every cell that the pointer crosses.
    render: () => html`${guard([link.game.city, state.pagesBack, link.host.voice], content)}`,
  };
}
