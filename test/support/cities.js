import { City } from '../../src/model/index.ts';

const CELLS = { '.': '0', c: '1', C: '2', m: '3', M: '4', h: '5', H: '6' };

/**
 * A city from a picture of its rows: c clinic, m mine, h house, capitals for the dearer kinds, a
 * number after a home for its people. Rows are padded to a square of `size`.
 */
export function cityOf(rows, { budget = 0, turn = 1, size = rows.length } = {}) {
  const grid = rows.map((row) => row.split(' '));
  const lines = Array.from({ length: size ** 2 }, (_, index) => {
    const [letter, ...digits] = grid[index % size]?.[Math.floor(index / size)] ?? '.';
    return /h/i.test(letter) ? `${CELLS[letter]} ${digits.join('') || 0}` : CELLS[letter];
  });
  return City.parse([size, budget, turn, ...lines].join('\n'));
}
