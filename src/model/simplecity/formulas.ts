// The rule book's arithmetic. `strength` is the building's figure in buildings.ts.

/** Rounds toward zero, as the desktop game's integer division does. Adding 0 turns -0 into 0. */
const divide = (dividend: number, divisor: number): number => Math.trunc(dividend / divisor) + 0;

export const growthAdded = (strength: number, healthNeighbors: number): number =>
  divide(strength, 1 + healthNeighbors);

export const capacity = (strength: number, residentialNeighbors: number): number =>
  strength * (1 + residentialNeighbors);

export const earnings = (
  strength: number,
  cityPopulation: number,
  neighborPopulation: number,
): number => strength * (cityPopulation + neighborPopulation);

/**
 * `appeal` is health neighbors less gold mine neighbors. Under a negative growth rate the signs turn
 * round: health drains a home and gold mines fill it. There is no floor here, as on the desktop.
 */
export const populationChange = (growthRate: number, appeal: number, room: number): number =>
  Math.min(divide(growthRate * appeal, 10), room);
