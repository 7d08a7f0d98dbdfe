// Code stands between backticks.
import { catalog } from '../catalog.js';

export const TARGETS = catalog('trux-falsy.target', {
  syntaxes: '"python" or "c"',
  levels: 'a list of levels that exist, such as "2.1-2.8 4.3"',
  bad: 'This puzzle’s `{field}` has an error.',
  badSetting: 'The setting {field} has an error. {cause}',
  notAlone: 'It is one puzzle on its own, so leave out levels, puzzles and src.',
  needsPuzzles: 'A check fetches nothing, so give the list itself as puzzles.',
  chain: 'C does not chain comparisons. Write "{mend}".',
  notDigit: 'A picture has only 0 and 1.',
  digitCount: 'A picture needs {needed} digits, and this has {found}.',
});

export const OWN_PUZZLES = catalog('trux-falsy.own', {
  notJson: 'It is not JSON: {cause}',
  notList: 'It must be a list of one or more puzzles.',
  notObject: 'A puzzle must be an object with an id, and a picture or an answer.',
  unknownField: 'A puzzle has no such field. The fields are {known}.',
  notText: 'It must be text, in quotes.',
  noId: 'A puzzle needs an id, under which its answers are kept.',
  repeatedId: 'An earlier puzzle has the id "{id}" too.',
  noTarget: 'A puzzle needs a picture or an answer.',
  otherPicture: {
    one: 'It differs from the picture in {count} cell.',
    other: 'It differs from the picture in {count} cells.',
  },
  badPar: 'It must be a whole number from 1 to {most}.',
  rightStarter: 'It solves the puzzle already.',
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
  ownName: 'Puzzle {number}',
  ownPuzzles: 'Puzzles',
  loading: 'Loading the puzzles…',
  solvedCount: '{count} of {total} solved',
  lockedSyntax: 'Answers must be in {language}.',
  otherSyntax: 'This answer is in {language}, so it does not count.',
  reportSolved: 'Solved',
  reportWrong: 'Not solved',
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
  more: '{earlier}; {block}',
  run: '{first} to {last}',
  none: 'none',
});

export const CELLS = catalog('trux-falsy.cell', {
  filled: '{cell}: filled',
  empty: '{cell}: empty',
  missing: '{cell}: missing',
  extra: '{cell}: extra',
});
