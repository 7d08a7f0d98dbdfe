import fc from 'fast-check';

/** Seeded choices, for generators that read best as plain functions. */
export function diceOf(seed) {
  let rolls = [];
  let batch = 0;
  const below = (limit) => {
    if (!rolls.length) {
      const options = { seed: seed * 100_003 + batch++, numRuns: 10_000 };
      rolls = fc.sample(fc.noBias(fc.nat()), options);
    }
    return rolls.pop() % limit;
  };
  const pick = (...choices) => choices[below(choices.length)];
  return {
    below,
    pick,
    word: (words) => pick(...words.split(' ')),
    oneIn: (odds) => !below(odds),
    times: (count, make) => Array.from({ length: count }, (_, index) => make(index)),
  };
}
