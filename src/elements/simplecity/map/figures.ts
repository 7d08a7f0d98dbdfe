import { html, nothing, type TemplateResult } from 'lit';
import { goalFigures } from '../../../model/simplecity/challenge.js';
import type { City } from '../../../model/simplecity/city.js';
import type { History } from '../../../model/simplecity/history.js';
import { nextPopulation, type Forecast } from '../../../model/simplecity/moves.js';
import { CHALLENGE, count, FIGURES, money, REPORTS, signed } from '../text.js';

export type Figure = keyof typeof FIGURES;
export type Figures = Partial<Record<Figure, number>>;

export const formatOf = (figure: string): typeof count =>
  figure === 'revenue' || figure === 'budget' ? money : count;

function change(figure: Figure, changes?: Figures): TemplateResult | typeof nothing {
  const amount = changes?.[figure];
  return amount
    ? html`<b class="change ${amount > 0 ? 'up' : 'down'}">${signed(amount, formatOf(figure))}</b>`
    : nothing;
}

export const figureList = (figures: Figures, changes?: Figures): TemplateResult =>
  html`<dl>
    ${(Object.entries(figures) as [Figure, number][]).map(
      ([figure, value]) =>
        html`<div>
          <dt>${FIGURES[figure]}</dt>
          <dd>${formatOf(figure)(value)} ${change(figure, changes)}</dd>
        </div>`,
    )}
  </dl>`;

/** The city's figures, each with what the aimed edit would do to it. */
export function cityFigures(city: City, forecast?: Forecast): TemplateResult {
  return html`<p class="standing">
      <span>${FIGURES.turn} ${count(city.turn)}</span>
      <strong><span class="unseen">${FIGURES.budget} </span>${money(city.budget)}</strong>
      ${change('budget', forecast)}
    </p>
    ${figureList({ ...city.stats, nextPopulation: nextPopulation(city) }, forecast)}`;
}

export const spokenForecast = (forecast: Forecast): string =>
  `${REPORTS.forecast} ${(Object.entries(forecast) as [Figure, number][])
    .filter(([, amount]) => amount)
    .map(([figure, amount]) => `${FIGURES[figure]} ${signed(amount, formatOf(figure))}`)
    .join(', ')}.`;

const SIGNS: Record<string, string> = { '>=': '≥', '<=': '≤', '==': '=', '!=': '≠', '*': '×' };

/** The goal in everyday signs, with each figure's present value after its name. */
function readableGoal(goal: string, city: City): unknown[] {
  const figures = new Map(Object.entries(goalFigures(city)));
  return goal.split(/(\w+|[<>=!*]+)/).map((word) => {
    const value = figures.get(word.toLowerCase());
    if (word === 'and' || word === 'or') return html`<br />${word}`;
    if (value !== undefined) return html`${word.replace('_', ' ')} <b>(${count(value)})</b>`;
    return /^\d{1,15}$/.test(word)
      ? count(Number(word))
      : Object.hasOwn(SIGNS, word)
        ? SIGNS[word]
        : word;
  });
}

export function goalPanel({ challenge, city, ending }: History): TemplateResult | typeof nothing {
  const { goal, turnLimit } = challenge;
  if (!goal && !turnLimit) return nothing;
  const verdict = challenge.check(city);
  return html`<div class="goal">
    <p>
      <strong>${CHALLENGE.goal}</strong>
      <span class=${ending ? (ending.won ? 'up' : 'down') : ''}
        >${ending ? CHALLENGE.verdict(ending) : turnLimit && CHALLENGE.deadline(turnLimit)}</span
      >
    </p>
    <p>${goal && readableGoal(goal, city)}</p>
    ${verdict instanceof Error ? html`<p>${verdict.message}</p>` : nothing}
  </div>`;
}
