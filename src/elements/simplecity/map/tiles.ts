// A cell's whole appearance is one number, its look, so that equal cells share a picture and a
// repaint can skip the cells that have not changed.
import { kindOfCode, type Category } from '../../../model/simplecity/buildings.js';
import type { City } from '../../../model/simplecity/city.js';
import { cellOf, SIDES } from '../../../model/simplecity/grid.js';
import { LINK_EFFECTS, linkBetween, type LinkEffect } from '../../../model/simplecity/links.js';
import { ART_SIZE, BUILDING_ART, cross, disc, LAMPLIGHT, type Picture } from '../art.js';
import type { Overlay } from '../../../model/simplecity/tools.js';

const CODE = 0b111;
/** A home with people in it, or an empty cell with a tuft of grass. */
const LIVELY = 1 << 3;
const CHECKERED = 1 << 4;
const TYPE_OVERLAY = 1 << 5;
const NEIGHBOR_OVERLAY = 1 << 6;
/** Two bits for each side from here up. */
const FIRST_LINK_BIT = 7;

/** Below this many CSS pixels a cell, an overlay shows its marks alone. */
const SMALLEST_WITH_ART = 22;

const WHOLE = 'M0 0h64v64H0z';
/** A paler ground for the building, which leaves a corner for its type's mark. */
const TYPE_WINDOW = ['#fff8', 'M28 4h32v56H4V28h16q8 0 8-8z'] as const;
const DARK_WINDOW = '#33476e';
const TUFT: Picture = [
  ['#74b85a', 'm20 44-3-9 5 5 2-8 2 8 5-4-3 8z'],
  ['#fffbe0', disc(44, 22, 1.8) + disc(49, 28, 1.3)],
];

export const TYPE_MARKS: Record<Category, Picture> = {
  health: [
    ['#e5484d', WHOLE],
    ['#fff', cross(32, 32, 14)],
  ],
  revenue: [
    ['#f7ce3e', WHOLE],
    ['#5b4300', 'M32 10 52 32 32 54 12 32z'],
  ],
  residential: [
    ['#3272dc', WHOLE],
    ['#fff', 'M32 10 54 32h-7v20H17V32h-7z'],
  ],
};

/** A link across the middle of the grid. Half of one is drawn in each of the two cells. */
export const LINK_MARKS: Record<LinkEffect, Picture> = {
  helps: [
    ['#fff', 'M22 23h20a9 9 0 0 1 0 18H22a9 9 0 0 1 0-18'],
    ['#0b8a3e', 'M22 26h20a6 6 0 0 1 0 12H22a6 6 0 0 1 0-12'],
  ],
  harms: [
    ['#fff', disc(32, 32, 17)],
    ['#d21f32', 'M14 29h36v6H14z'],
    ['#d21f32', 'm23 18 9 9 9-9 5 5-9 9 9 9-5 5-9-9-9 9-5-5 9-9-9-9z'],
  ],
  mixed: [
    ['#4a3000', 'M12 24h40v16H12z'],
    ['#ffb400', 'M14 26h9v12h-9zm13.5 0h9v12h-9zM41 26h9v12h-9z'],
  ],
};

export function looksOf(city: City, overlay: Overlay): Uint16Array {
  const looks = new Uint16Array(city.size ** 2);
  const { growthRate } = city.stats;
  for (let index = 0; index < looks.length; index++) {
    const cell = cellOf(city.size, index);
    const { x, y } = cell;
    const kind = city.kindAt(cell);
    let look = kind?.code ?? 0;
    if (
      overlay === 'normal' &&
      (kind ? city.peopleAt(cell) : (x * x * 7 + y * 13 + x * y) % 11 === 3)
    )
      look |= LIVELY;
    if (overlay === 'normal' || !kind) look |= (x + y) % 2 ? CHECKERED : 0;
    if (overlay !== 'normal') look |= overlay === 'type' ? TYPE_OVERLAY : NEIGHBOR_OVERLAY;
    if (overlay === 'neighbor' && kind) {
      SIDES.forEach((side, turn) => {
        const neighbor = city.kindAt({ x: x + side.x, y: y + side.y });
        const effect = neighbor && linkBetween(kind, neighbor, growthRate);
        if (effect) look |= (LINK_EFFECTS.indexOf(effect) + 1) << (FIRST_LINK_BIT + 2 * turn);
      });
    }
    looks[index] = look;
  }
  return looks;
}

function grassOf(look: number): string {
  if (look & (TYPE_OVERLAY | NEIGHBOR_OVERLAY)) return look & CHECKERED ? '#cde0c2' : '#d5e5cb';
  return look & CHECKERED ? '#92cd6e' : '#9bd477';
}

/** The color of a look that is bare grass, which is quicker to fill in than to copy. */
export const plainColorOf = (look: number): string | undefined =>
  look & (CODE | LIVELY) ? undefined : grassOf(look);

const paths = new Map<string, Path2D>();

function paint(context: CanvasRenderingContext2D, picture: Picture, isLit = true): void {
  for (const [fill, data] of picture) {
    if (!paths.has(data)) paths.set(data, new Path2D(data));
    context.fillStyle = fill === LAMPLIGHT && !isLit ? DARK_WINDOW : fill;
    context.fill(paths.get(data)!);
  }
}

/** Draws a look at the context's origin, `pixels` square. `cssPixels` is how large it will seem. */
export function drawTile(
  context: CanvasRenderingContext2D,
  look: number,
  pixels: number,
  cssPixels: number,
): void {
  const kind = kindOfCode(look & CODE);
  const isOverlay = look & (TYPE_OVERLAY | NEIGHBOR_OVERLAY);
  const hasArt = kind && (!isOverlay || cssPixels >= SMALLEST_WITH_ART);
  context.scale(pixels / ART_SIZE, pixels / ART_SIZE);
  paint(context, [[grassOf(look), WHOLE]]);
  if (!kind && look & LIVELY) paint(context, TUFT);
  if (!kind) return;

  const mark = TYPE_MARKS[kind.category];
  if (look & TYPE_OVERLAY) paint(context, hasArt ? [mark[0]!, TYPE_WINDOW] : mark);
  if (hasArt) {
    // Under an overlay the building steps back, to leave room for the marks.
    context.save();
    if (isOverlay)
      context.transform(
        0.7,
        0,
        0,
        0.7,
        look & TYPE_OVERLAY ? 16 : 9.6,
        look & TYPE_OVERLAY ? 17 : 8,
      );
    paint(context, BUILDING_ART[kind.type], !!(look & LIVELY || isOverlay));
    context.restore();
  }
  if (hasArt && look & TYPE_OVERLAY) {
    context.transform(0.42, 0, 0, 0.42, 1, 1);
    paint(context, mark.slice(1));
  }
  if (!hasArt && look & NEIGHBOR_OVERLAY) paint(context, [['#6b7790', disc(32, 32, 13)]]);

  SIDES.forEach(({ x, y }, turn) => {
    const effect = LINK_EFFECTS[((look >> (FIRST_LINK_BIT + 2 * turn)) & 0b11) - 1];
    if (!effect) return;
    const scale = hasArt ? 0.8 : 1.25;
    context.save();
    context.translate(32 + 32 * x, 32 + 32 * y);
    context.transform(x * scale, y * scale, -y * scale, x * scale, 0, 0);
    context.translate(-32, -32);
    paint(context, LINK_MARKS[effect]);
    context.restore();
  });
}
