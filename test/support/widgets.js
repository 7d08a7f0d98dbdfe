// How to play each widget a little, for tests that put every widget in the same situation.
// Page tests send these functions to the browser as text, so they use nothing from outside themselves.

/**
 * - `prepare` readies it for clicks, and `aim` gives the viewport point for the nth of three.
 * - `result` tells what the clicks did; after the first n of them it must equal `expected[n]`.
 * - `key` is one that it uses when focus is where a click left it.
 */
export const WIDGETS = [
  {
    name: 'simplecity',
    markup: '<simplecity-game size="4"></simplecity-game>',
    prepare: (game) =>
      game.dispatchEvent(new CustomEvent('simplecity-select-tool', { detail: { tool: 'house' } })),
    aim: (game, nth) => {
      const { x, y, width } = game.shadowRoot.querySelector('simplecity-map').cellRect(nth, 1);
      return { x: x + width / 2, y: y + width / 2 };
    },
    result: (game) => game.replay.split('.')[5],
    expected: ['', 'h1', 'h1h5', 'h1h5h9'],
    usesCanvas: true,
    key: 'ArrowDown',
    stores: true,
  },
  {
    name: 'car-click-game',
    markup: '<car-click-game seed="1" speed="0.1" spawn-interval="0.1"></car-click-game>',
    prepare: async (game) => {
      game.start();
      while (game.cars.length < 3) await new Promise(requestAnimationFrame);
    },
    aim: (game) => {
      const { x, y, width, height } = game.cars[0].bodyRect;
      return { x: x + width / 2, y: y + height / 2 };
    },
    result: (game) => Object.values(game.clickedColors).reduce((sum, hits) => sum + hits, 0),
    expected: [0, 1, 2, 3],
    key: 'a',
    stores: true,
  },
  {
    name: 'point-in-rectangle',
    markup: '<point-in-rectangle></point-in-rectangle>',
    prepare: () => {},
    aim: (board, nth) => {
      const { x, y, width, height } = board.shadowRoot
        .querySelector('[part=surface]')
        .getBoundingClientRect();
      return { x: x + (width * (nth + 1)) / 8, y: y + height / 4 };
    },
    result: (board) => board.points.map(({ x, y }) => `${x},${y}`).join(' '),
    expected: ['', '5,7', '5,7 10,7', '5,7 10,7 15,7'],
    key: 'ArrowDown',
  },
  {
    name: 'paint-canvas',
    markup: '<paint-canvas></paint-canvas>',
    prepare: () => {},
    aim: (paint, nth) => {
      const { x, y, width, height } = paint.shadowRoot
        .querySelector('[part=surface]')
        .getBoundingClientRect();
      return { x: x + (width * (nth + 1)) / 8, y: y + height / 4 };
    },
    result: (paint) =>
      paint.strokes.map(({ points }) => points[0].map((unit) => Math.round(unit / 10))).join(' '),
    expected: ['', '10,15', '10,15 20,15', '10,15 20,15 30,15'],
    usesCanvas: true,
    key: 'ArrowDown',
    stores: true,
  },
  {
    name: 'trux-falsy',
    markup: '<trux-falsy></trux-falsy>',
    prepare: (puzzle) => void (puzzle.expression = 'x < 3'),
    aim: (puzzle, nth) => {
      const { x, y, width, height } = puzzle.shadowRoot
        .querySelector('[role=grid]')
        .getBoundingClientRect();
      return { x: x + (width * (nth + 1.5)) / 10, y: y + height / 4 };
    },
    result: (puzzle) => {
      const cell = puzzle.shadowRoot.querySelector('[role=gridcell][tabindex="0"]');
      return `${puzzle.expression} at ${cell.ariaLabel.match(/\d/g)}`;
    },
    expected: ['x < 3 at 0,0', 'x < 3 at 1,7', 'x < 3 at 2,7', 'x < 3 at 3,7'],
    key: 'ArrowDown',
    stores: true,
  },
];
