import { expect } from 'chai';
import '../../../src/elements/paint-canvas/index.ts';
import { drag } from '../../support/input.js';
import { mount } from '../../support/page.js';
import { surfaceOf } from '../../support/queries.js';

export const WHITE = [255, 255, 255];
export const RED = [255, 0, 0];
export const BLUE = [0, 0, 255];

export const mountPaint = async (attributes = 'colors="red blue"', width = 500) =>
  (await mount(`<paint-canvas ${attributes}></paint-canvas>`, width)).firstChild;

/** The viewport point for a point on the sheet. */
export function at(paint, x, y) {
  const box = surfaceOf(paint).getBoundingClientRect();
  return { x: box.x + (x * box.width) / 800, y: box.y + (y * box.height) / 600 };
}

function pairs(numbers) {
  return Array.from({ length: numbers.length / 2 }, (_, n) => numbers.slice(2 * n, 2 * n + 2));
}

/** Drags the mouse through x1, y1, x2, y2 and so on. */
export const draw = (paint, ...numbers) => drag(pairs(numbers).map(([x, y]) => at(paint, x, y)));

export const line = (color, ...numbers) => ({
  color,
  width: 20,
  erase: false,
  points: pairs(numbers),
});

/** Short lines that cross one another, no two alike. */
export const scribbles = (count) =>
  Array.from({ length: count }, (_, n) => {
    const [x, y] = [(n * 37) % 800, (n * 53) % 600];
    return line(`hsl(${n * 11} 80% 50% / 0.7)`, x, y, x + 60, y + 30);
  });

/** Drivers send whole pixels, which is up to three units of a small sheet. */
export function expectPoints({ points }, ...numbers) {
  expect(points.flat()).to.have.length(numbers.length);
  for (const [n, value] of points.flat().entries()) expect(value).to.be.closeTo(numbers[n], 4);
}

export const canvasOf = (paint) => surfaceOf(paint).querySelector('canvas');

/** The color of a canvas or an image at a point on the sheet. */
export function colorAt(picture, x, y) {
  const context = document.createElement('canvas').getContext('2d');
  context.drawImage(picture, -x, -y, 800, 600);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export const shownAt = (paint, x, y) => colorAt(canvasOf(paint), x, y);
