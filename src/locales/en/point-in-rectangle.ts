import { catalog } from '../catalog.js';

export const POINTS = catalog('point-in-rectangle', {
  board: 'Board with a rectangle. Click, or use the arrow keys and Enter.',
  invitation: 'Place a point',
  howTo: 'Click, or use the arrow keys and Enter.',
  inside: '{point} is inside',
  outside: '{point} is outside',
  allTrue: 'All four comparisons are true.',
  onBorder: 'The border counts as inside.',
  beyond: 'It is {faults}.',
  left: { one: '{count} point left', other: '{count} points left' },
  full: 'Press Reset to place more.',
  reset: 'Reset',
  earlier: 'Earlier point',
  later: 'Later point',
  step: 'Point {position} of {length}',
});

export const BEYOND = catalog('point-in-rectangle.beyond', {
  left: 'too far left',
  right: 'too far right',
  top: 'too high',
  bottom: 'too low',
});
