import type { Point } from '../geometry.js';
import { KINDS, type BuildingType, type Category } from './buildings.js';
import type { City } from './city.js';
import { cellOf, neighborsOf } from './grid.js';

/** What a city must still build before anything earns. Demolition is free, so it is not listed. */
export interface Recovery {
  readonly missing: readonly Category[];
  /** Infinity when what is missing may not be built, or has no room. */
  readonly cost: number;
}

const isMine = (city: City, cell: Point) => city.kindAt(cell)?.category === 'revenue';

/**
 * Each way to get people into a home at `site` and keep a mine. With nobody in the city the growth
 * rate cannot be negative, so a home fills exactly when it has more health neighbors than gold mines.
 */
function* waysToSettle(city: City, site: Point, mines: number): Generator<Category[]> {
  const neighbors = neighborsOf(city.size, site);
  const home: Category[] = city.kindAt(site)?.category === 'residential' ? [] : ['residential'];
  const { health } = city.surroundings(site);
  const withHealth = (needed: number) => [
    ...home,
    ...Array<Category>(Math.max(0, needed - health)).fill('health'),
  ];

  const nearMines = neighbors.filter((cell) => isMine(city, cell));
  const hasFarMine = mines > nearMines.length + Number(isMine(city, site));
  yield hasFarMine ? withHealth(1) : [...withHealth(1), 'revenue'];
  for (const mine of nearMines) {
    const needed = city.kindAt(mine)!.type === 'gold-mine' ? 2 : 1;
    if (neighbors.length > needed) yield withHealth(needed);
  }
}

/** The cheapest way for a city to earn, or undefined if it earns already. */
export function cheapestRecovery(
  city: City,
  allowed: readonly BuildingType[],
): Recovery | undefined {
  if (city.stats.revenue > 0) return undefined;
  const priceOf = (category: Category) =>
    Math.min(
      ...KINDS.filter((kind) => kind.category === category && allowed.includes(kind.type)).map(
        (kind) => kind.cost,
      ),
    );
  const prices = {
    health: priceOf('health'),
    revenue: priceOf('revenue'),
    residential: priceOf('residential'),
  };
  const priced = (missing: Category[]) => ({
    missing,
    cost: missing.reduce((sum, category) => sum + prices[category], 0),
  });

  const everything = priced(['residential', 'health', 'revenue']);
  if (city.size === 1) return { ...everything, cost: Infinity };
  if (KINDS.every(({ type }) => !city.count(type))) return everything;
  if (city.stats.population > 0) return priced(['revenue']);

  const mines = city.count('silver-mine') + city.count('gold-mine');
  let best = everything;
  for (let index = 0; index < city.size ** 2 && best.missing.length; index++) {
    for (const missing of waysToSettle(city, cellOf(city.size, index), mines)) {
      const way = priced(missing);
      if (way.cost < best.cost || (way.cost === best.cost && missing.length < best.missing.length))
        best = way;
    }
  }
  return best;
}

/** Whether no sequence of moves can make the city earn again. */
export const isHopeless = (city: City, { cost }: Recovery): boolean =>
  cost > Math.max(city.budget, 0);
