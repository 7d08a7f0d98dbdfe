import type { Generation } from './generation.js';

export const shapes: Generation = {
  name: 'Shapes',
  teaches: '',
  levels: [
    {
      name: 'Plus',
      answer: '3 < x < 6 or 3 < y < 6',
      hint: 'A pillar, or a beam.',
    },
    {
      name: 'Box',
      answer: '1 < x < 8 and 1 < y < 8',
      hint: 'Where a pillar and a beam overlap.',
    },
    {
      name: 'Frame',
      answer: 'x % 9 == 0 or y % 9 == 0',
      hint: '0 and 9 leave the same remainder when divided by 9.',
    },
    { name: 'Zed', answer: 'y % 9 == 0 or x == y', hint: 'Two rows and a zip line.' },
    {
      name: 'Castle',
      answer: 'y < 5 or y < 8 and x % 3 == 0',
      hint: 'A wall, or a tower in every third column.',
    },
    {
      name: 'Ladder',
      answer: 'x % 5 == 2 or 2 < x < 7 and y % 2 == 1',
      hint: 'One remainder gives both rails. Then add the rungs.',
    },
    {
      name: 'Sailboat',
      answer: 'y < 2 and x % 9 > 0 or 2 < y <= x < 9',
      hint: 'A hull, or a piece of a ramp.',
    },
    {
      name: 'Smile',
      answer: '5 < y < 9 and x % 5 == 2 or y == 3 and x % 7 == 1 or y == 2 and 1 < x < 8',
      hint: 'Eyes, or cheeks, or a mouth. Build one at a time.',
    },
  ],
};
