interface Generation {
  /** The operators that it brings in, as Python spells them. */
  readonly teaches: string;
  /**
   * Each level's reference answer in Python, from which its target and star limits follow. One in C
   * is given only where swapping Python's words for C's, and undoing chains, is not enough.
   * A level's id is its position, and progress is stored by id, so a new level goes at the end.
   */
  readonly answers: readonly (string | readonly [python: string, c: string])[];
}

/** Names and hints are in the catalog, by id. */
export const GENERATIONS: readonly Generation[] = [
  {
    teaches: '< > <= >=',
    answers: ['x < 5', 'y < 2', 'x > 6', 'y > 3', 'x <= 7', 'y >= 8', 'y <= 6', 'x >= 2'],
  },
  {
    teaches: '== !=',
    answers: ['x == 2', 'y == 4', 'y == 9', 'x == 0', 'x != 7', 'y != 5', 'x != 4', 'y != 8'],
  },
  {
    teaches: 'and or not ( )',
    answers: [
      'x < 4 and y < 4',
      'x == 3 or y == 6',
      '2 < x < 7',
      'y < 3 or y > 6',
      'not (x > 5 and y > 5)',
      'x == 0 or x < 7 and y > 4',
      '(x < 3 or x > 6) and y < 7',
      '(x < 5) == (y < 5)',
    ],
  },
  {
    teaches: '% True False',
    answers: [
      'x > y',
      'x == y',
      'True',
      'x % 2 == 0',
      'False',
      'x % 3 == 0 or y % 3 == 0',
      'x % 3 == y % 3',
      'y <= x % 5',
    ],
  },
  {
    teaches: '',
    answers: [
      '3 < x < 6 or 3 < y < 6',
      '1 < x < 8 and 1 < y < 8',
      'x % 9 == 0 or y % 9 == 0',
      'y % 9 == 0 or x == y',
      'y < 5 or y < 8 and x % 3 == 0',
      'x % 5 == 2 or 2 < x < 7 and y % 2 == 1',
      'y < 2 and x % 9 > 0 or 2 < y <= x < 9',
      '5 < y < 9 and x % 5 == 2 or y == 3 and x % 7 == 1 or y == 2 and 1 < x < 8',
    ],
  },
  {
    teaches: '+ - * //',
    answers: [
      'x + y == 9',
      '(x + y) % 2 == 0',
      '(x + y) % 4 < 2',
      'x * y < 12',
      'y // 2 <= x // 2',
      'x * x + y * y < 70',
      '(x - y) * (x + y - 9) <= 0',
      'x * (9 - x) + y * (9 - y) > 22',
    ],
  },
  {
    teaches: 'abs min max , & | ^ ~ << >>',
    answers: [
      'abs(x - y) < 2',
      'max(x, y) % 2 == 0',
      'abs(x - 4) + abs(y - 4) < 5',
      ['min(x, y, 9 - x, 9 - y) % 2 == 0', 'min(min(x, y), min(9 - x, 9 - y)) % 2 == 0'],
      '(x ^ y) & 2',
      '717 >> x & 1',
      ['x & y == 0', '(x & y) == 0'],
      'abs(2 * x - 9) < 2 * y + 1 and y < 9 - abs(x % 5 - 2)',
    ],
  },
  {
    teaches: '',
    answers: [
      'abs(2 * x - 9) == 5',
      'y <= min(x, 9 - x)',
      'y >= abs(2 * x - 9)',
      'abs(2 * x - 9) == abs(2 * y - 9)',
      'abs((2 * x - 9) * (2 * y - 9)) < 10',
      'abs(x * (9 - x) + y * (9 - y) - 29) < 6',
      [
        'abs(2 * y - 9) <= abs(2 * x - 9) < 16 - abs(2 * y - 9)',
        'abs(2 * y - 9) <= abs(2 * x - 9) && abs(2 * x - 9) < 16 - abs(2 * y - 9)',
      ],
      '(abs(2 * x - 9) + abs(2 * y - 9)) % 6 == 2',
    ],
  },
  {
    teaches: '',
    answers: [
      'x % 3 + y % 3 == 0',
      '(x + 2 * y) % 5 == 0',
      '(x // 3 + y // 3) % 2',
      'y % 4 == abs(x % 4 - 2)',
      'y % 3 and (x + y // 3 * 2) % 4',
      '(y + abs(x - 4)) % 4 < 2',
      '(x + y) % 6 == 3 or (x + 9 - y) % 6 == 0',
      'abs(x % 5 - 2) + abs(y % 5 - 2) == 2',
    ],
  },
  {
    teaches: '',
    answers: [
      '(x < 7 and y < 7) != (x > 2 and y > 2)',
      'y < 3 + 4 * (x > 4)',
      'y < 2 + 2 * (x < 7) + 3 * (2 < x < 7)',
      '(x > 4) + (y > 4) + (x + y < 9) > 1',
      '(x * (9 - x) + y * (9 - y) > 22) != (x > 4)',
      '(x * (9 - x) + y * (9 - y) > 22) > (x * (14 - x) + y * (11 - y) > 64)',
      '((x > 4) + (y > 4) + (x > y) + (x + y > 9)) % 2',
      'min(min(x + (y < 5), y), 9 - max(x, y)) % 2 == 0',
    ],
  },
  {
    teaches: '',
    answers: [
      '(10 * y + x) % 7 == 0',
      '(x + 1) % (y + 1) == 0',
      'abs(y - x * (9 - x) // 3 - 1) < 2',
      'y >> 3 - x // 3 & 1',
      'x * y % 9 > 3',
      '(x * (9 - x) + y * (9 - y)) // 10 % 2',
      'x % 3 * (y % 3) != 1 and x // 3 * (y // 3) != 1',
      '(x * (9 - x) ^ y * (9 - y)) % 3 == 0',
    ],
  },
  {
    teaches: '',
    answers: [
      'abs(2 * x - 9) < 2 or y > 1 and abs(2 * x - 9) < 12 - y - y % 2 * 3',
      'y > 4 and x * (9 - x) >= (y - 5) * (y - 5) and (y != 7 or x % 3) or y < 5 and 2 < x < 7',
      'y > 4 and abs(2 * x - 9) < 20 - 2 * y or y < 5 and 0 < x < 9 and (y > 2 or abs(2 * x - 9) > 1)',
      '0 < y < 9 - 3 * (x % 3 > 0) and (y != 3 or x % 3)',
      '4 < y < 6 + x * (9 - x) // 5 or x == 5 and y < 5 or y < 2 and abs(x - 4) == y',
      '0 < x < 9 and y < 8 + x * (9 - x) // 9 and y + abs(2 * x - 9) % 4 > 1 and (abs(2 * x - 9) != 3 or y // 2 != 3)',
      'y < 10 - abs(abs(2 * x - 9) - 7) // 2 and abs(2 * x - 9) < 6 + 2 * y and (abs(2 * x - 9) != 5 or y // 2 != 2) and (abs(2 * x - 9) > 1 or y != 2)',
      'abs(2 * x - 9) < 6 + 2 * y and y < 9 + (abs(2 * x - 9) > 5) and max(abs(abs(2 * x - 9) - 5), abs(2 * y - 12)) != 2',
    ],
  },
];
