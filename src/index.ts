export * from './elements/assignment/index.js';
export * from './elements/car-click-game/index.js';
export * from './elements/paint-canvas/index.js';
export * from './elements/point-in-rectangle/index.js';
export * from './elements/rectangle-lab/index.js';
export * from './elements/simplecity/index.js';
export * from './elements/trux-falsy/index.js';
export type { ArcadeResultEvent } from './elements/shared/widget-element.js';
