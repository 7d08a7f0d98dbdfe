import { catalog } from '../catalog.js';

export const STROKES = catalog('paint-canvas.strokes', {
  list: '{place} must be an array.',
  object: '{place} must be an object.',
  color: '{place} must be a CSS color.',
  width: '{place} must be a number above 0, up to {reach}.',
  flag: '{place} must be true or false.',
  points: '{place} must be an array of one or more points.',
  point: '{place} must be [x, y], two numbers from -{reach} to {reach}.',
});

/** The default palette. An author's other colors go by the text that the author gave. */
export const COLOR_NAMES = catalog('paint-canvas.color', {
  black: 'black',
  slategray: 'slategray',
  saddlebrown: 'saddlebrown',
  crimson: 'crimson',
  darkorange: 'darkorange',
  gold: 'gold',
  limegreen: 'limegreen',
  forestgreen: 'forestgreen',
  deepskyblue: 'deepskyblue',
  royalblue: 'royalblue',
  darkviolet: 'darkviolet',
  hotpink: 'hotpink',
});

export const PAINT = catalog('paint-canvas', {
  colorList: 'a space-separated list of CSS colors',
  sheet: 'Drawing sheet',
  tools: 'Tool',
  brush: 'Brush',
  eraser: 'Eraser',
  sizes: 'Brush size',
  thin: 'Thin',
  medium: 'Medium',
  thick: 'Thick',
  huge: 'Huge',
  colors: 'Color',
  undo: 'Undo',
  redo: 'Redo',
  clear: 'Clear',
  save: 'Save {format}',
  noPicture: 'Could not make a PNG.',
  copyInstead: 'No download? Copy this text into a file named drawing.svg.',
  keys: 'Arrow keys move the pen, faster with Shift. Space lowers and lifts it.',
  tapToDraw: 'Tap to start drawing',
  tapIn: 'Tap a color or the sheet, then draw.',
  tappedIn: 'Draw with one finger.',
  done: 'Done',
  penDown: 'Pen down at {x}, {y}.',
  penUp: 'Pen up at {x}, {y}.',
  count: { one: '{count} stroke.', other: '{count} strokes.' },
  step: 'Stroke {position} of {length}',
});
