import {
  COMMON_MENDS,
  COMMON_OPERATIONS,
  DIVISION_BY_ZERO,
  shift,
  type Dialect,
} from './dialect.js';

const BAD_SHIFT = 'A shift must be by 0 to 31 places';
const TOO_LARGE = 'This number is too large for the 32 bits of an int';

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
  tooLarge: TOO_LARGE,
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
    '/': (a, b) => (b ? Math.trunc(a / b) : DIVISION_BY_ZERO),
    // C leaves a remainder undefined when its quotient does not fit.
    '%': (a, b) => (b ? (a / b < 2 ** 31 ? a % b : TOO_LARGE) : DIVISION_BY_ZERO),
    '<<': (a, b) => (b < 0 || b > 31 ? BAD_SHIFT : shift(a, b)),
    '>>': (a, b) => (b < 0 || b > 31 ? BAD_SHIFT : a >> b),
  },
};
