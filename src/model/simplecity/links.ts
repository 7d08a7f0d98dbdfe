import type { BuildingKind } from './buildings.js';

export const LINK_EFFECTS = ['helps', 'harms', 'mixed'] as const;
export type LinkEffect = (typeof LINK_EFFECTS)[number];

/** What two neighbors do for each other, if anything. */
export function linkBetween(
  a: BuildingKind,
  b: BuildingKind,
  growthRate: number,
): LinkEffect | undefined {
  if (a.category === 'health' && b.category === 'health') return 'harms';
  if (a.category !== 'residential' && b.category !== 'residential') return undefined;
  const other = a.category === 'residential' ? b : a;
  if (other.category === 'health') return growthRate < 0 ? 'harms' : 'helps';
  // A gold mine earns more beside a home, but drives its people out while the city grows.
  return other.type === 'gold-mine' && growthRate >= 0 ? 'mixed' : 'helps';
}
