import type { Point } from '../../model/geometry.js';
import type { Edge, PlacedPoint } from '../../model/point-board.js';

const BEYOND = { left: 'too far left', right: 'too far right', top: 'too high', bottom: 'too low' };

export const coordinates = ({ x, y }: Point): string => `(${x}, ${y})`;

export const BOARD_NAME = 'Board with a rectangle';
export const INVITATION = 'Place a point';
export const HOW_TO = 'Click, or use the arrow keys and Enter.';
export const RESET = 'Reset';

export const verdict = (point: PlacedPoint): string =>
  `${coordinates(point)} is ${point.inside ? 'inside' : 'outside'}`;

export const reason = (failed: Edge[], isOnBorder: boolean): string =>
  failed.length
    ? `It is ${failed.map(({ side }) => BEYOND[side]).join(' and ')}.`
    : isOnBorder
      ? 'The border counts as inside.'
      : 'All four comparisons are true.';

export const remaining = (count: number): string =>
  `${count} ${count === 1 ? 'point' : 'points'} left`;

export const FULL = 'Press Reset to place more.';
