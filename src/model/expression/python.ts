import {
  COMMON_MENDS,
  COMMON_OPERATIONS,
  DIVISION_BY_ZERO,
  shift,
  type Dialect,
} from './dialect.js';
import { power } from './power.js';

const NEGATIVE_SHIFT = 'A shift cannot be by a negative amount';

/** CPython's own steps, so that floats round as they do there. The remainder takes the divisor's sign. */
function divmod(a: number, b: number): [number, number] {
  const remainder = a % b;
  const quotient = Math.round((a - remainder) / b);
  return remainder && remainder < 0 !== b < 0
    ? [quotient - 1, remainder + b]
    : [quotient, remainder];
}

export const python: Dialect = {
  name: 'Python',
  precedence: [
    'or',
    'and',
    'not',
    '< <= > >= == !=',
    '|',
    '^',
    '&',
    '<< >>',
    '+ -',
    '* / // %',
    '**',
  ],
  not: 'not',
  truths: ['False', 'True'],
  // Python reads `3or` as `3 or`, but `0or` as a bad octal number.
  numberToken: /^(0[xXoO][\w.]*|[\w.]+?(?=and\b|or\b|[^\w.]|$))/,
  readNumber: (text) =>
    /^(0(_?0)*|[1-9](_?\d)*|0[box](_?[\da-f])+)$/i.test(text)
      ? Number(text.replace(/_/g, ''))
      : NaN,
  holds: (number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER,
  tooLarge: 'This number is too large to stay exact',
  mends: { ...COMMON_MENDS, '&&': 'and', '||': 'or', '!': 'not' },
  operations: {
    ...COMMON_OPERATIONS,
    '/': (a, b) => (b ? a / b : DIVISION_BY_ZERO),
    '//': (a, b) => (b ? divmod(a, b)[0] : DIVISION_BY_ZERO),
    '%': (a, b) => (b ? divmod(a, b)[1] : DIVISION_BY_ZERO),
    '<<': (a, b) => (b < 0 ? NEGATIVE_SHIFT : shift(a, b)),
    '>>': (a, b) => (b < 0 ? NEGATIVE_SHIFT : shift(a, -b)),
    '**'(a, b) {
      if (!a && b < 0) return DIVISION_BY_ZERO;
      return a < 0 && b % 1 ? 'This is a root of a negative number' : power(a, b);
    },
  },
};
