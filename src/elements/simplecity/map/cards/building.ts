import { html, nothing } from 'lit';
import type { Point } from '../../../../model/geometry.js';
import { diagnose } from '../../../../model/simplecity/diagnosis.js';
import { BUILDING_ART, portrait } from '../../art.js';
import { CARDS, CONDITIONS, formulas } from '../../text.js';
import { figureList } from '../figures.js';
import type { Card, CardHost } from './card.js';

export function buildingCard({ link }: CardHost, cell: Point, showsFormulas: boolean): Card {
  const { label, type } = link.game.city!.kindAt(cell)!;
  const toggleFormulas = () => {
    showsFormulas = !showsFormulas;
    link.host.requestUpdate();
  };
  return {
    name: 'building',
    title: label,
    picture: portrait(BUILDING_ART[type]),
    cell,
    render() {
      const city = link.game.city!;
      const building = city.at(cell.x, cell.y)!;
      const { revenue, population, maxPopulation, populationChange, growthRate } = building;
      const figures = {
        health: { growthRate },
        revenue: { revenue },
        residential: { population, maxPopulation, populationChange, growthRate },
      }[building.category];
      return html`<p>${CONDITIONS[diagnose(city, cell)]}</p>
        ${
          showsFormulas
            ? formulas(city.kindAt(cell)!, building, city.surroundings(cell), city).map(
                (line) => html`<p class="formula">${line}</p>`,
              )
            : nothing
        }
        ${figureList(figures)}
        <button aria-pressed=${showsFormulas} @click=${toggleFormulas}>${CARDS.formulas}</button>`;
    },
  };
}
