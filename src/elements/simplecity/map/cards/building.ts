import { html, nothing } from 'lit';
import { TOOL_NAMES } from '../../../../locales/en/simplecity-rules.js';
import { CARDS, CONDITIONS } from '../../../../locales/en/simplecity.js';
import type { Point } from '../../../../model/geometry.js';
import { diagnose } from '../../../../model/simplecity/diagnosis.js';
import { isSecondPress } from '../../../shared/presses.js';
import { reactive } from '../../../shared/reactive.js';
import { say } from '../../../shared/say.js';
import { BUILDING_ART, portrait } from '../../art.js';
import { formulas } from '../../wording.js';
import { figureList } from '../figures.js';
import type { Card, CardHost } from './card.js';

export function buildingCard({ link }: CardHost, cell: Point, withFormulas: boolean): Card {
  const { type } = link.game.city!.kindAt(cell)!;
  const state = reactive(link.host, { showsFormulas: withFormulas });
  const toggleFormulas = (event: MouseEvent) => {
    if (!isSecondPress(event)) state.showsFormulas = !state.showsFormulas;
  };
  return {
    name: 'building',
    title: TOOL_NAMES[type],
    picture: portrait(BUILDING_ART[type]),
    cell,
    isStale: () => link.game.session.tool !== 'navigate' || !link.game.city?.kindAt(cell),
    render() {
      const { showsFormulas } = state;
      const city = link.game.city!;
      const building = city.at(cell.x, cell.y)!;
      const { revenue, population, maxPopulation, populationChange, growthRate } = building;
      const figures = {
        health: { growthRate },
        revenue: { revenue },
        residential: { population, maxPopulation, populationChange, growthRate },
      }[building.category];
      return html`<p>${say(CONDITIONS[diagnose(city, cell)])}</p>
        ${
          showsFormulas
            ? formulas(city, cell).map((line) => html`<p class="formula">${say(line)}</p>`)
            : nothing
        }
        ${figureList(figures)}
        <button aria-pressed=${showsFormulas} @click=${toggleFormulas}>
          ${say(CARDS.formulas)}
        </button>`;
    },
  };
}
