import type { Generation } from './generation.js';

export const logic: Generation = {
  name: 'Logic',
  teaches: 'and or not ( )',
  levels: [
    {
      name: 'Cornerstone',
      answer: 'x < 4 and y < 4',
      hint: '`and` is true only where both sides are.',
    },
    {
      name: 'Crossroads',
      answer: 'x == 3 or y == 6',
      hint: '`or` is true where either side is, or both.',
    },
    {
      name: 'Pillar',
      answer: '2 < x < 7',
      hint: 'Python can chain comparisons: `1 < x < 4`.',
      cHint: 'C cannot chain comparisons. Join two with `&&`.',
    },
    {
      name: 'Canal',
      answer: 'y < 3 or y > 6',
      hint: 'Each side of `or` needs a whole comparison.',
    },
    {
      name: 'First Bite',
      answer: 'not (x > 5 and y > 5)',
      hint: 'Describe the empty part, then flip it with `not (…)`.',
    },
    {
      name: 'Flag',
      answer: 'x == 0 or x < 7 and y > 4',
      hint: '`and` is worked out before `or`: a pole, or a cloth.',
    },
    {
      name: 'Two Towers',
      answer: '(x < 3 or x > 6) and y < 7',
      hint: 'Parentheses make `or` go first.',
    },
    {
      name: 'Quarters',
      answer: '(x < 5) == (y < 5)',
      hint: '`==` can compare two comparisons, each in parentheses.',
    },
  ],
};
