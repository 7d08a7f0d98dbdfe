import type { Point } from '../geometry.js';
import { kindOf, type BuildingType } from './buildings.js';
import type { City } from './city.js';
import { indexOf, isOnGrid } from './grid.js';

/** One gesture with a building or with Remove. */
export interface Edit {
  readonly tool: BuildingType | 'remove';
  readonly cells: readonly Point[];
}

/** One step of a history: an edit, or one press of Next or of "ten turns". */
export type Move = Edit | { readonly turns: number };

export const MOST_TURNS_AT_ONCE = 10;

/** Throws RuleError unless every cell can be done. */
export const applyEdit = (city: City, { tool, cells }: Edit): City =>
  tool === 'remove' ? city.demolishAll(cells) : city.constructAll(tool, cells);

/** As much of an edit as can be done: each suitable cell once, in order, while the budget lasts. */
export function feasiblePart(city: City, { tool, cells }: Edit): Edit {
  const isRemoving = tool === 'remove';
  const suitable = cells.filter(
    (cell) => isOnGrid(city.size, cell) && !!city.kindAt(cell) === isRemoving,
  );
  const distinct = new Map(suitable.map(({ x, y }) => [indexOf(city.size, { x, y }), { x, y }]));
  const affordable = isRemoving
    ? Infinity
    : Math.max(0, Math.floor(city.budget / kindOf(tool).cost));
  return { tool, cells: [...distinct.values()].slice(0, affordable) };
}

export const nextPopulation = (city: City): number => city.nextTurn().stats.population;

/** By how much an edit would change each figure. */
export function forecast(city: City, edit: Edit) {
  const after = applyEdit(city, edit);
  return {
    budget: after.budget - city.budget,
    revenue: after.stats.revenue - city.stats.revenue,
    growthRate: after.stats.growthRate - city.stats.growthRate,
    maxPopulation: after.stats.maxPopulation - city.stats.maxPopulation,
    nextPopulation: nextPopulation(after) - nextPopulation(city),
  };
}

export type Forecast = ReturnType<typeof forecast>;
