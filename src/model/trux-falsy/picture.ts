export const SIZE = 10;
export const CELL_COUNT = SIZE * SIZE;

export type Cell = Readonly<Record<'x' | 'y', number>>;

/** Which cells are true, in reading order: the top row, where `y` is 9, comes first. */
export type Picture = readonly boolean[];

export const cellAt = (index: number): Cell => ({
  x: index % SIZE,
  y: SIZE - 1 - Math.floor(index / SIZE),
});

export const paint = (test: (cell: Cell) => unknown): Picture =>
  Array.from({ length: CELL_COUNT }, (_, index) => !!test(cellAt(index)));

export const digitsOf = (picture: Picture): string => picture.map(Number).join('');

/** The first and last of some neighboring numbers. */
export type Run = [first: number, last: number];

/** A picture as few blocks, from the top: neighboring rows that are alike, and their true columns. */
export function blocksOf(picture: Picture): { rows: Run; columns: Run[] }[] {
  const blocks: { rows: Run; columns: Run[] }[] = [];
  let above = '';
  for (let y = SIZE - 1, start = 0; y >= 0; y--, start += SIZE) {
    const row = digitsOf(picture.slice(start, start + SIZE));
    const columns = [...row.matchAll(/1+/g)].map(({ index, 0: run }): Run => [
      index,
      index + run.length - 1,
    ]);
    if (columns.length) {
      if (row === above) blocks.at(-1)!.rows[0] = y;
      else blocks.push({ rows: [y, y], columns });
    }
    above = row;
  }
  return blocks;
}
