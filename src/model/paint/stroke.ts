export const SHEET_WIDTH = 800;
export const SHEET_HEIGHT = 600;
export const PAPER = '#fff';

/** How far a stroke may stray from the sheet's corner, and how wide it may be. */
export const REACH = 100_000;

export type StrokePoint = readonly [x: number, y: number];

export interface Brush {
  readonly color: string;
  readonly width: number;
  readonly erase: boolean;
}

/** One press, drag and release, on a sheet of 800 × 600 units with `y` growing downward. */
export interface Stroke extends Brush {
  readonly points: readonly StrokePoint[];
}

/** Stroke data is malformed. The message names the first bad value. */
export class StrokeError extends TypeError {
  override name = 'StrokeError';
}

/** The eraser lays down fresh paper, so that the screen, a PNG and an SVG all agree. */
export const inkOf = ({ color, erase }: Brush): string => (erase ? PAPER : color);

/** Only a browser knows every color. This much keeps markup and links out of an SVG. */
export const looksLikeColor = (text: string): boolean => /^(?!.*url)[\w#(),.%*/ +-]+$/i.test(text);

export function check(isGood: boolean, place: string, expected: string): asserts isGood {
  if (!isGood) throw new StrokeError(`strokes${place} must be ${expected}.`);
}

const isInReach = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= REACH;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** A checked and frozen copy of the stroke at `index`. `erase` may be left out. */
export function readStroke(data: unknown, index: number, isColor = looksLikeColor): Stroke {
  const at = `[${index}]`;
  check(typeof data === 'object' && !!data, at, 'an object');
  const { color, width, erase = false, points } = data as Record<string, unknown>;
  check(typeof color === 'string' && isColor(color), `${at}.color`, 'a CSS color');
  check(isInReach(width) && width > 0, `${at}.width`, `a number above 0, up to ${REACH}`);
  check(typeof erase === 'boolean', `${at}.erase`, 'true or false');
  check(isList(points) && points.length > 0, `${at}.points`, 'an array of one or more points');
  const readPoint = (point: unknown, place: number): StrokePoint => {
    const [x, y] = isList(point) && point.length === 2 ? point : [];
    check(
      isInReach(x) && isInReach(y),
      `${at}.points[${place}]`,
      `[x, y], two numbers from -${REACH} to ${REACH}`,
    );
    return Object.freeze([x, y] as const);
  };
  // Array.from visits the holes that map would skip.
  return Object.freeze({
    color,
    width,
    erase,
    points: Object.freeze(Array.from(points, readPoint)),
  });
}
