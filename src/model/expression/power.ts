// JavaScript's ** may be off in the last digit, and differently in each browser, which is enough to
// turn `10 ** -5 == 1 / 100000` false. So powers are worked out with 128 binary places and rounded once.
const ONE = 1n << 128n;

const toFixedPoint = (number: number) => BigInt(Math.round(number * Number(ONE)));

/** The natural logarithm of a number near 1, by the series for 2 atanh((n - 1) / (n + 1)). */
function logarithm(number: bigint): bigint {
  const ratio = ((number - ONE) * ONE) / (number + ONE);
  let sum = 0n;
  for (let term = 2n * ratio, n = 1n; term; term = (term * ratio * ratio) / ONE / ONE, n += 2n) {
    sum += term / n;
  }
  return sum;
}

function exponential(number: bigint): bigint {
  let sum = 0n;
  for (let term = ONE, n = 1n; term; term = (term * number) / ONE / n++) sum += term;
  return sum;
}

let ln2: bigint | undefined;

/** The float nearest to `base` to the power of `exponent`. */
export function power(base: number, exponent: number): number {
  const estimate = base ** exponent;
  const size = Math.abs(estimate);
  if (size === 1 || !(size > 1e-250 && size < 1e17)) return estimate;
  if (!(base % 1 || exponent % 1) && exponent > 0) return Number(BigInt(base) ** BigInt(exponent));

  ln2 ??= logarithm(2n * ONE);
  const baseBits = Math.round(Math.log2(Math.abs(base)));
  const resultBits = Math.round(Math.log2(size));
  const lnBase = logarithm(toFixedPoint(Math.abs(base) / 2 ** baseBits)) + BigInt(baseBits) * ln2;
  const lnResult = (lnBase * toFixedPoint(exponent)) / ONE;
  const digits = Number(exponential(lnResult - BigInt(resultBits) * ln2)) / Number(ONE);
  return Math.sign(estimate) * digits * 2 ** resultBits;
}
