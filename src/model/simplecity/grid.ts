import type { Point } from '../geometry.js';

export const MAX_SIZE = 256;

/** The sizes that the menu offers. */
export const NEW_GAME_SIZES = { smallest: 10, usual: 20, largest: 30, step: 2 } as const;

export const isOnGrid = (size: number, { x, y }: Point): boolean =>
  Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size && y < size;

/** Cells are numbered as a save file lists them: down each column in turn. */
export const indexOf = (size: number, { x, y }: Point): number => x * size + y;

export const cellOf = (size: number, index: number): Point => ({
  x: Math.floor(index / size),
  y: index % size,
});

/** Up, right, down and left. */
export const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const neighborsOf = (size: number, { x, y }: Point): Point[] =>
  SIDES.map((side) => ({ x: x + side.x, y: y + side.y })).filter((cell) => isOnGrid(size, cell));

/** From this length on, a run keeps its direction however far the pointer strays. */
const SETTLED_RUN = 3;

/** The cells that a drag covers once it is at `to`: those of its first cell's row or column. */
export function extendRun(run: readonly Point[], to: Point): Point[] {
  const from = run[0]!;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isRow =
    run.length < SETTLED_RUN ? Math.abs(across) >= Math.abs(down) : run[1]!.y === from.y;
  return Array.from({ length: Math.abs(isRow ? across : down) + 1 }, (_, step) =>
    isRow
      ? { x: from.x + step * Math.sign(across), y: from.y }
      : { x: from.x, y: from.y + step * Math.sign(down) },
  );
}
