import { COMMON_MENDS, COMMON_OPERATIONS, shift, type Dialect } from './dialect.js';
import { power } from './power.js';

/** CPython's own steps, so that floats round as they do there. The remainder takes the divisor's sign. */
function divmod(a: number, b: number): [number, number] {
  const remainder = a % b;
  const quotient = Math.round((a - remainder) / b);
  if (remainder && remainder < 0 !== b < 0) return [quotient - 1, remainder + b];
  // A float's zero has a sign too.
  return [quotient || 0 * (a / b), remainder || 0 * b];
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
  tooLarge: 'inexact',
  mends: { ...COMMON_MENDS, '&&': 'and', '||': 'or', '!': 'not' },
  operations: {
    ...COMMON_OPERATIONS,
    '/': (a, b) => (b ? a / b : 'divisionByZero'),
    '//': (a, b) => (b ? divmod(a, b)[0] : 'divisionByZero'),
    '%': (a, b) => (b ? divmod(a, b)[1] : 'divisionByZero'),
    '<<': (a, b) => (b < 0 ? 'negativeShift' : shift(a, b)),
    '>>': (a, b) => (b < 0 ? 'negativeShift' : shift(a, -b)),
    '**'(a, b) {
      if (!a && b < 0) return 'divisionByZero';
      return a < 0 && b % 1 ? 'negativeRoot' : power(a, b);
    },
  },
};
