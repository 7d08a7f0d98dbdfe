// The stretch of the plane that is shown, and the case that the student is looking into.
import { clamp, type Point } from '../geometry.js';
import type { Case, Rectangle } from './cases.js';

/** How many units the board shows to each side of its middle. */
export const REACH: Point = { x: 10, y: 7 };
export const MOST_UNITS = 9999;

export interface Board extends Case {
  readonly middle: Point;
}

const ORIGIN: Point = { x: 0, y: 0 };

/** Off center, and small enough that one twice its size still fits. */
export const FIRST_BOARD: Board = {
  middle: ORIGIN,
  rectangle: { x: 1, y: 1, width: 8, height: 4 },
  point: { x: 5, y: 2 },
};

export const isSameCase = (a: Case, b: Case): boolean =>
  a.rectangle === b.rectangle && a.point === b.point;

const shows = (middle: Point, { x, y }: Point) =>
  Math.abs(x - middle.x) < REACH.x && Math.abs(y - middle.y) < REACH.y;

const middleFor = (focus: Point): Point => (shows(ORIGIN, focus) ? ORIGIN : focus);

/** The nearest point that the board shows. Adding 0 turns -0 into 0. */
const nearestOn = ({ middle }: Board, { x, y }: Point): Point => ({
  x: clamp(Math.round(x), middle.x - REACH.x, middle.x + REACH.x) + 0,
  y: clamp(Math.round(y), middle.y - REACH.y, middle.y + REACH.y) + 0,
});

export const boardFor = (question: Case): Board => ({
  ...question,
  middle: middleFor(question.point),
});

export const withPoint = (board: Board, point: Point): Board => ({
  ...board,
  point: nearestOn(board, point),
});

/** Keeps the figures whole and in range. */
export function withRectangle(board: Board, change: Partial<Rectangle>): Board {
  const { x, y, width, height } = { ...board.rectangle, ...change };
  const whole = (value: number, least = -MOST_UNITS) => clamp(Math.round(value), least, MOST_UNITS);
  return {
    ...board,
    rectangle: { x: whole(x), y: whole(y), width: whole(width, 1), height: whole(height, 1) },
  };
}

/** Brings the rectangle's center into view, if it has left. */
export function following(board: Board): Board {
  if (shows(board.middle, board.rectangle)) return board;
  return withPoint({ ...board, middle: middleFor(board.rectangle) }, board.point);
}

/** The whole numbers that the board shows along an axis. */
export const unitsOf = ({ middle }: Board, axis: 'x' | 'y'): number[] =>
  Array.from({ length: 2 * REACH[axis] + 1 }, (_, index) => middle[axis] - REACH[axis] + index);

/** A case for each point that it shows. */
export const casesOn = (board: Board): Case[] =>
  unitsOf(board, 'y').flatMap((y) =>
    unitsOf(board, 'x').map((x) => ({ point: { x, y }, rectangle: board.rectangle })),
  );

/** How far outside and inside a side a drag may start, and still take hold of it. */
const GRIP = { outside: 0.8, inside: 0.3 };

/**
 * What a drag from a place does: along a side it resizes, inside it moves, and elsewhere nothing.
 * The sides move together, since the center must stay whole.
 */
export function dragFrom(
  { x, y, width, height }: Rectangle,
  from: Point,
): ((to: Point) => Partial<Rectangle>) | undefined {
  const beyondX = Math.abs(from.x - x) - width / 2;
  const beyondY = Math.abs(from.y - y) - height / 2;
  if (Math.max(beyondX, beyondY) > GRIP.outside) return undefined;
  const [isWidth, isHeight] = [beyondX > -GRIP.inside, beyondY > -GRIP.inside];
  return (to) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (!isWidth && !isHeight) return { x: x + dx, y: y + dy };
    return {
      width: isWidth ? width + 2 * dx * Math.sign(from.x - x) : width,
      height: isHeight ? height + 2 * dy * Math.sign(from.y - y) : height,
    };
  };
}
