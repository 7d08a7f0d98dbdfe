import type { Generation } from './generation.js';

export const repeats: Generation = {
  name: 'Repeats',
  teaches: '% True False',
  levels: [
    { name: 'Ramp', answer: 'x > y', hint: 'Compare `x` with `y`.' },
    { name: 'Zip Line', answer: 'x == y', hint: 'Read `x` and `y` for a few filled cells.' },
    { name: 'Full House', answer: 'True', hint: 'One word is true everywhere: `True`.' },
    {
      name: 'Fence',
      answer: 'x % 2 == 0',
      hint: '`x % 2` is the remainder when `x` is divided by 2.',
    },
    { name: 'Lights Out', answer: 'False', hint: '`True` has an opposite.' },
    {
      name: 'Window',
      answer: 'x % 3 == 0 or y % 3 == 0',
      hint: 'Every third column, or every third row.',
    },
    { name: 'Rain', answer: 'x % 3 == y % 3', hint: 'Compare two remainders.' },
    {
      name: 'Shark Fins',
      answer: 'y <= x % 5',
      hint: 'A ramp that starts again after five columns.',
    },
  ],
};
