// Code stands between backticks.
import { catalog } from '../catalog.js';

export const TARGETS = catalog('trux-falsy.target', {
  syntaxes: '"python" or "c"',
  bad: 'This puzzle’s `target` has an error.',
  badSetting: 'The setting target has an error. {cause}',
  chain: 'C does not chain comparisons. Write "{mend}".',
  notDigit: 'A picture has only 0 and 1.',
  digitCount: 'A picture needs {needed} digits, and this has {found}.',
});

export const TRUX = catalog('trux-falsy', {
  title: 'Trux Falsy',
  introduction:
    'Trux lays a tile wherever your expression is true. Falsy leaves a gap wherever it is false. Write one about `x` and `y` that makes the target. Shorter answers earn more stars.',
  help: 'How to play',
  dismiss: 'Close introduction',
  levels: 'Levels',
  hint: 'Hint',
  nextLevel: 'Next level',
  restore: 'Restore saved answer',
  syntax: 'Syntax',
  customName: 'Match the target',
  complete: 'Complete',
  expression: 'Expression',
  placeholder: 'such as x < 3',
  keys: 'Keys',
  delete: 'Delete',
  prompt: 'Type an expression that is true for just the filled cells.',
  unanswered: 'No answer was given.',
  solveAgain: 'The answer that won these stars was not kept. Solve it again for it to count.',
  solved: 'Solved!',
  generation: 'Generation {generation}',
  namedGeneration: 'Generation {generation}: {name}',
  generationComplete: 'Generation {generation} complete!',
  place: 'Generation {generation} · Level {level}',
  levelButton: 'Level {level}: {name}, {stars} of 3 stars',
  unprovenLevelButton: 'Level {level}: {name}, {stars} of 3 stars, to be solved again',
  stars: '{stars} of 3 stars',
  length: 'Length {length}. Three stars at {three} or less, two at {two}.',
  chainTrap:
    'C does not chain comparisons: `{first}` becomes 0 or 1, and that is compared next. Did you mean `{mend}`?',
  point: 'Point at a cell to see it worked out.',
  targetIs: 'The target is `{truth}` here.',
  countsAs: 'That counts as `{truth}`.',
});

export const BOARDS = catalog('trux-falsy.board', {
  target: 'Target',
  result: 'Your result',
  right: '{count} of 100 right',
  missingCount: '{count} missing',
  extraCount: '{count} extra',
  filled: 'Filled: {blocks}.',
  mismatches: 'Missing: {missing}. Extra: {extra}.',
  block: 'x {columns} where y is {rows}',
  run: '{first} to {last}',
  none: 'none',
});

export const CELLS = catalog('trux-falsy.cell', {
  filled: '{cell}: filled',
  empty: '{cell}: empty',
  missing: '{cell}: missing',
  extra: '{cell}: extra',
});
