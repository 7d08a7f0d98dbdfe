export { isPointInRectangle } from './geometry.js';
