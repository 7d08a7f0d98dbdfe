import { html, nothing, type TemplateResult } from 'lit';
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

function chart(records: readonly TurnRecord[], figure: (typeof SERIES)[number]): TemplateResult {
  const values = records.map((record) => record[figure]);
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const heightOf = (value: number) => (HEIGHT * (1 - (value - low) / (high - low || 1))).toFixed(1);
  // A single turn is drawn as a level line.
  const line = (values.length > 1 ? values : [...values, ...values])
    .map(
      (value, index, all) =>
        `${((WIDTH * index) / (all.length - 1)).toFixed(1)} ${heightOf(value)}`,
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

export function chartsCard({ link }: CardHost): Card {
  const state = reactive(link.host, { pagesBack: 0 });
  return {
    name: 'charts',
    title: CARDS.charts,
    render() {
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
                ${SERIES.map((figure) => html`<td>${formatOf(figure)(record[figure])}</td>`)}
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
    },
  };
}
