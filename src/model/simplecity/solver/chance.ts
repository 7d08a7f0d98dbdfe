import type { Random } from '../../random.js';

export const below = (random: Random, count: number): number => Math.floor(random() * count);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)]!;

/** Near the natural logarithm. Unlike `Math.log`, it gives the same bits in every engine. */
export function roughLog(value: number): number {
  const root = Math.sqrt(Math.sqrt(Math.sqrt(value)));
  return 4 * (root - 1 / root);
}

/** How much worse a change may be and still be kept: the rule of simulated annealing. */
export const tolerance = (random: Random, temperature: number): number =>
  temperature * roughLog(1 / (1 - random()));
