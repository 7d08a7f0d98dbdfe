/** Each call gives the next number in [0, 1). */
export type Random = () => number;

/**
 * Tommy Ettinger's public-domain Mulberry32. It uses only 32-bit integer steps, so a seed gives the
 * same numbers in every engine.
 */
export function seededRandom(seed: number): Random {
  // Folds in the high bits, which a timestamp has.
  let state = seed ^ (seed / 2 ** 32);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
