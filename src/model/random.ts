/** Each call gives the next number in [0, 1). */
export type Random = () => number;

const STEP = 0x6d2b79f5;

/**
 * Tommy Ettinger's public-domain Mulberry32. It uses only 32-bit integer steps, so a seed gives the
 * same numbers in every engine. Its state is a counter, so any number of draws can be skipped at once.
 */
export function seededRandom(seed: number, skipped = 0): Random {
  // Folds in the high bits, which a timestamp has.
  let state = (seed ^ (seed / 2 ** 32)) + Math.imul(skipped, STEP);
  return () => {
    state = (state + STEP) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
