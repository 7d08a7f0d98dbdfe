import type { Generation } from './generation.js';

export const patterns: Generation = {
  name: 'Patterns',
  teaches: '+ - * //',
  levels: [
    { name: 'Slide', answer: 'x + y == 9', hint: 'Add `x` and `y` for a few filled cells.' },
    { name: 'Checkers', answer: '(x + y) % 2 == 0', hint: 'Is the sum even or odd?' },
    {
      name: 'Candy Cane',
      answer: '(x + y) % 4 < 2',
      hint: 'The sum repeats after four: two filled, two empty.',
    },
    { name: 'Skate Park', answer: 'x * y < 12', hint: 'Multiply `x` and `y` along the edge.' },
    {
      name: 'Staircase',
      answer: 'y // 2 <= x // 2',
      hint: '`x // 2` halves and drops the remainder, so steps are two wide.',
    },
    {
      name: 'Sunrise',
      answer: 'x * x + y * y < 70',
      hint: '`x * x + y * y` grows with the distance from the corner.',
    },
    {
      name: 'Hourglass',
      answer: '(x - y) * (x + y - 9) <= 0',
      hint: '`x - y` and `x + y - 9` each change sign at a diagonal. Multiply them.',
    },
    {
      name: 'Full Moon',
      answer: 'x * (9 - x) + y * (9 - y) > 22',
      hint: '`x * (9 - x)` is greatest in the middle. Add the same for `y`.',
    },
  ],
};
