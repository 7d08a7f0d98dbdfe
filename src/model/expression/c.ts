import { COMMON_MENDS, COMMON_OPERATIONS, shift, type Dialect } from './dialect.js';

const isInt = (number: number) => number === (number | 0);

export const c: Dialect = {
  name: 'C',
  precedence: ['||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'],
  not: '!',
  truths: ['false', 'true'],
  // A sign after an `e` belongs to the number, which is why C refuses `0xe+1`.
  numberToken: /^([ep][+-]|[\w.])+/i,
  readNumber: (text) =>
    /^(\d+|0[bx][\da-f]+)$/i.test(text) ? Number(text.replace(/^0(?=\d)/, '0o')) : NaN,
  holds: isInt,
  tooLarge: 'overflow',
  mends: {
    ...COMMON_MENDS,
    and: '&&',
    or: '||',
    not: '!',
    '//': '/',
    '**': 'n * n',
    '--': '- -',
    '++': '+',
  },
  operations: {
    ...COMMON_OPERATIONS,
    '/': (a, b) => (b ? Math.trunc(a / b) : 'divisionByZero'),
    '%'(a, b) {
      if (!b) return 'divisionByZero';
      // C leaves a remainder undefined when its quotient does not fit.
      return a / b < 2 ** 31 ? a % b : 'overflow';
    },
    '<<': (a, b) => (b < 0 || b > 31 ? 'wideShift' : shift(a, b)),
    '>>': (a, b) => (b < 0 || b > 31 ? 'wideShift' : a >> b),
  },
};
