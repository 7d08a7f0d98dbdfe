import type { Generation } from './generation.js';

export const bits: Generation = {
  name: 'Folds and Bits',
  teaches: 'abs min max , & | ^ ~ << >>',
  levels: [
    {
      name: 'Sash',
      answer: 'abs(x - y) < 2',
      hint: '`abs(x - y)` is how far apart `x` and `y` are.',
    },
    { name: 'Echo', answer: 'max(x, y) % 2 == 0', hint: '`max(x, y)` is the greater of the two.' },
    {
      name: 'Diamond',
      answer: 'abs(x - 4) + abs(y - 4) < 5',
      hint: 'Add the steps across and the steps up from the center.',
    },
    {
      name: 'Bullseye',
      answer: 'min(x, y, 9 - x, 9 - y) % 2 == 0',
      hint: '`min` can find how far the nearest edge is.',
      cAnswer: 'min(min(x, y), min(9 - x, 9 - y)) % 2 == 0',
    },
    {
      name: 'Picnic',
      answer: '(x ^ y) & 2',
      hint: '`x & 2` picks one bit. `x ^ y` has the bits in which they differ.',
    },
    {
      name: 'Barcode',
      answer: '717 >> x & 1',
      hint: '`n >> x & 1` is bit `x` of `n`. Add up 1, 2, 4, 8… for the bars.',
    },
    {
      name: 'Fractal',
      answer: 'x & y == 0',
      hint: '`x & y` has the bits that they share. Here there are none.',
      cAnswer: '(x & y) == 0',
      cHint: '`x & y` has the bits that they share. In C, `==` goes before `&`.',
    },
    {
      name: 'Heart',
      answer: 'abs(2 * x - 9) < 2 * y + 1 and y < 9 - abs(x % 5 - 2)',
      hint: 'Above a V, `abs(2 * x - 9)`, and below two peaks, `abs(x % 5 - 2)`.',
    },
  ],
};
