import { Drawing } from '../../model/paint/drawing.js';
import type { Brush, Stroke } from '../../model/paint/stroke.js';
import type { StoredFormat } from '../shared/store.js';
import { isColor } from './colors.js';

interface StoredStroke extends Brush {
  /** As in SVG: `x,y x,y`. */
  readonly points: string;
}

/** Turning numbers into text is most of the cost of a save, so it is done once for each stroke. */
const packed = new WeakMap<Stroke, StoredStroke>();

export function pack(stroke: Stroke): StoredStroke {
  if (!packed.has(stroke)) packed.set(stroke, { ...stroke, points: stroke.points.join(' ') });
  return packed.get(stroke)!;
}

const unpack = (stroke: StoredStroke): Stroke => ({
  ...stroke,
  points: stroke.points.split(' ').map((point) => JSON.parse(`[${point}]`) as [number, number]),
});

export const FORMAT: StoredFormat<Drawing> = {
  widget: 'paint-canvas',
  version: 1,
  read: (data) => new Drawing((data as StoredStroke[]).map(unpack), isColor),
};
