import { isPointInRectangle, type Point } from '../geometry.js';
import { seededRandom } from '../random.js';

/** `x` and `y` are its center. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Case {
  readonly point: Point;
  readonly rectangle: Rectangle;
}

/** In the order of the function's parameters. */
export const argumentsOf = ({ point, rectangle: { x, y, width, height } }: Case) =>
  [point.x, point.y, x, y, width, height] as const;

export const isInside = (question: Case): boolean => isPointInRectangle(...argumentsOf(question));

type Four = [x: number, y: number, width: number, height: number];

const casesFor = ([x, y, width, height]: Four, ...points: [number, number][]): Case[] =>
  points.map((point) => ({
    point: { x: point[0], y: point[1] },
    rectangle: { x, y, width, height },
  }));

/** The cases of the original lab. */
// prettier-ignore
export const LISTED_CASES: readonly Case[] = [
  ...casesFor([0, 0, 2, 2], [0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]),
  ...casesFor([0, 0, 2, 2], [1, 1], [-1, -1], [-1, 1], [1, -1]),
  ...casesFor([0, 0, 2, 2], [2, 0], [-2, 0], [0, 2], [0, -2]),
  ...casesFor([-3, 2, 1, 1], [-3, 2], [0, 1]),
  ...casesFor([0, 0, 4, 2], [2, 0], [0, 2]),
];

/** In every quadrant and across the axes. Rounding a half goes wrong differently for 3 and for 5. */
const SMALL_RECTANGLES: Four[] = [
  [4, 3, 6, 4],
  [-5, -2, 4, 8],
  [5, -4, 3, 5],
  [-6, 4, 5, 3],
  [1, -1, 7, 9],
  [-2, 1, 9, 7],
  [3, 2, 1, 6],
  [-3, -5, 8, 1],
];

/** Along one axis: the center, the last whole numbers inside, and the first outside. */
function landmarks(center: number, size: number): number[] {
  const reach = Math.floor(size / 2);
  return [...new Set([0, -reach, reach, -reach - 1, reach + 1])].map((offset) => center + offset);
}

function aroundBorder(rectangle: Four): Case[] {
  const [x, y, width, height] = rectangle;
  const points = landmarks(x, width).flatMap((across) =>
    landmarks(y, height).map((down): [number, number] => [across, down]),
  );
  // The mirror images catch a program that drops signs, or takes x for y.
  return casesFor(rectangle, ...points, [-x, y], [x, -y], [y, x]);
}

/** Each has a rectangle of its own, so that none can be passed by listing those that were shown. */
function scattered(count: number): Case[] {
  const random = seededRandom(120);
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, index) => {
    const scale = 10 ** (1 + Math.floor((3 * index) / count));
    const [x, y] = [below(2 * scale) - scale, below(2 * scale) - scale];
    const [width, height] = [1 + below(2 * scale), 1 + below(2 * scale)];
    // A landmark, any place inside, or any place at all.
    const along = (center: number, size: number) =>
      [...landmarks(center, size), center + below(size) - (size >> 1)][below(7)] ??
      below(6 * scale) - 3 * scale;
    return casesFor([x, y, width, height], [along(x, width), along(y, height)]);
  }).flat();
}

let cases: readonly Case[] | undefined;

/** A mark rests on these, so they never change. The listed ones come first. */
export const allCases = (): readonly Case[] =>
  (cases ??= [...LISTED_CASES, ...SMALL_RECTANGLES.flatMap(aroundBorder), ...scattered(196)]);
