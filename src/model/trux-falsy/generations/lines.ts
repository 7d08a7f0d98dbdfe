import type { Generation } from './generation.js';

export const lines: Generation = {
  name: 'Lines',
  teaches: '== !=',
  levels: [
    { name: 'Flagpole', answer: 'x == 2', hint: '`==` asks whether two numbers are equal.' },
    { name: 'Horizon', answer: 'y == 4', hint: 'What do all the filled cells have in common?' },
    { name: 'Ceiling', answer: 'y == 9', hint: 'Ten rows, but the count starts at 0.' },
    { name: 'Spine', answer: 'x == 0', hint: 'The first column is not column 1.' },
    {
      name: 'Door Ajar',
      answer: 'x != 7',
      hint: '`!=` means not equal to. Name the empty column.',
    },
    { name: 'Mail Slot', answer: 'y != 5', hint: 'Name the empty row.' },
    {
      name: 'Open Book',
      answer: 'x != 4',
      hint: 'Nine columns are true. Think about the other one.',
    },
    { name: 'Jar and Lid', answer: 'y != 8', hint: 'Every row but one.' },
  ],
};
