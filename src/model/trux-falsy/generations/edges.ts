import type { Generation } from './generation.js';

export const edges: Generation = {
  name: 'Edges',
  teaches: '< > <= >=',
  levels: [
    {
      name: 'Curtain',
      answer: 'x < 5',
      hint: '`x` counts columns from the left. Try `x < 3`, then change the number.',
    },
    { name: 'Low Tide', answer: 'y < 2', hint: '`y` counts rows from the bottom.' },
    {
      name: 'Cliff',
      answer: 'x > 6',
      hint: '`>` means greater than. Which is the last empty column?',
    },
    { name: 'Night Sky', answer: 'y > 3', hint: 'Which is the last empty row?' },
    {
      name: 'Bookshelf',
      answer: 'x <= 7',
      hint: '`<=` means less than or equal to, so its number is filled too.',
    },
    { name: 'Awning', answer: 'y >= 8', hint: '`>=` means greater than or equal to.' },
    { name: 'High Tide', answer: 'y <= 6', hint: 'Which is the last filled row?' },
    { name: 'Sliding Door', answer: 'x >= 2', hint: 'Which is the first filled column?' },
  ],
};
