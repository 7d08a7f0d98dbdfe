// Chooses the phrases for what the model reports.
import type { Phrase } from '../../locales/catalog.js';
import { TOOL_NAMES } from '../../locales/en/simplecity-rules.js';
import { CHALLENGE, DEAD_END, FORMULAS, NEEDS, REPORTS } from '../../locales/en/simplecity.js';
import type { Point } from '../../model/geometry.js';
import { problemOf } from '../../model/problem.js';
import type { City } from '../../model/simplecity/city.js';
import { money } from '../../model/simplecity/play/reports.js';
import type { Recovery } from '../../model/simplecity/recovery.js';

export function deadEnd({ missing, cost }: Recovery, budget: number): Phrase {
  const needs = [...new Set(missing)].map((need) => NEEDS[need]);
  if (cost === Infinity) return DEAD_END.impossible({ needs });
  return DEAD_END.tooDear({ needs, cost: money(cost), budget: money(budget) });
}

/** The expression's own advice is to change it, which only its author can do. */
export const goalWithoutValue = (error: Error): Phrase =>
  problemOf(error).code.endsWith('.divisionByZero') ? CHALLENGE.dividesByZero : CHALLENGE.noValue;

/** The rule book's arithmetic for the building on a cell, with its figures filled in. */
export function formulas(city: City, cell: Point): Phrase[] {
  const { category, strength } = city.kindAt(cell)!;
  const own = city.at(cell.x, cell.y)!;
  const { population: everyone, growthRate: cityGrowthRate } = city.stats;
  const values = { ...own, ...city.surroundings(cell), strength, everyone, cityGrowthRate };
  if (category === 'health') return [FORMULAS.growthRate(values)];
  if (category === 'revenue') return [FORMULAS.revenue({ ...values, revenue: money(own.revenue) })];
  return [FORMULAS.maxPopulation(values), FORMULAS.populationChange(values)];
}

export function cellReport(city: City, { x, y }: Point): Phrase {
  const found = city.at(x, y);
  if (!found) return REPORTS.emptyCell({ x, y });
  const values = { x, y, building: TOOL_NAMES[found.type], population: found.population };
  return found.category === 'residential' ? REPORTS.home(values) : REPORTS.building(values);
}
