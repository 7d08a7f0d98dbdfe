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

/** The cells of a straight line, without `from`, each touching the one before. */
export function cellsAlong(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * (step + 1)) / length),
    y: from.y + Math.round(((to.y - from.y) * (step + 1)) / length),
  }));
}
