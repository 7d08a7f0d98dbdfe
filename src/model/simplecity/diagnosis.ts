import type { Point } from '../geometry.js';
import type { City } from './city.js';

export type Condition =
  | 'over-capacity'
  | 'full'
  | 'growing'
  | 'filled-by-gold'
  | 'no-health'
  | 'gold-cancels-health'
  | 'drained-by-gold'
  | 'drained-by-crowding'
  | 'kept-empty-by-gold'
  | 'kept-empty-by-crowding'
  | 'low-growth-rate'
  | 'earning'
  | 'no-workers'
  | 'diluted'
  | 'serving'
  | 'no-home-beside';

/** Why the building on a cell does as it does. */
export function diagnose(city: City, cell: Point): Condition {
  const building = city.at(cell.x, cell.y)!;
  const { category, revenue, population, maxPopulation, populationChange } = building;
  const { health, goldMines, homes } = city.surroundings(cell);
  if (category === 'revenue') return revenue > 0 ? 'earning' : 'no-workers';
  if (category === 'health') {
    if (health) return 'diluted';
    return homes ? 'serving' : 'no-home-beside';
  }

  const isCrowded = city.stats.growthRate < 0;
  if (population > maxPopulation) return 'over-capacity';
  if (populationChange > 0) return isCrowded ? 'filled-by-gold' : 'growing';
  if (populationChange < 0) {
    if (!population) return isCrowded ? 'kept-empty-by-crowding' : 'kept-empty-by-gold';
    return isCrowded ? 'drained-by-crowding' : 'drained-by-gold';
  }
  if (population === maxPopulation) return 'full';
  if (health > goldMines) return 'low-growth-rate';
  return health ? 'gold-cancels-health' : 'no-health';
}

/** Whether next turn moves the population by over a fifth, and the turn after takes most of that back. */
export function isSwinging(city: City): boolean {
  const next = city.nextTurn();
  const now = city.stats.population;
  const soon = next.stats.population;
  const later = next.nextTurn().stats.population;
  const [out, back] = [soon - now, soon - later];
  return Math.abs(out) > Math.max(now, soon) / 5 && back / out > 0.75;
}
