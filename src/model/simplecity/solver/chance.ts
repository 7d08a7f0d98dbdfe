import type { Random } from '../../random.js';

export const below = (random: Random, count: number): number => Math.floor(random() * count);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)]!;

/**
 * The natural logarithm of a number from 1 up, to four places. Unlike `Math.log`, it gives the same
 * bits in every engine, and so the same search.
 */
export function roughLog(value: number): number {
  if (value >= 2 ** 30) return 2 * roughLog(Math.sqrt(value));
  const exponent = 31 - Math.clz32(value);
  const power = 1 << exponent;
  const ratio = (value - power) / (value + power);
  const square = ratio * ratio;
  return exponent * Math.LN2 + ratio * (2 + square * (2 / 3 + square * 0.43));
}

/** How much worse a change may be and still be kept: the rule of simulated annealing. */
export const tolerance = (random: Random, temperature: number): number =>
  temperature * roughLog(1 / (1 - random()));
