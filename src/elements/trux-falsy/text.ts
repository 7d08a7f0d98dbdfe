// All that the widget says, apart from the levels' names and hints and the language's errors.
// Code stands between backticks.
import type { ChainTrap } from '../../model/expression/chain-trap.js';
import type { Syntax } from '../../model/expression/index.js';
import { blocksOf, type Cell, type Picture, type Run } from '../../model/trux-falsy/picture.js';

export const TITLE = 'Trux Falsy';
export const INTRODUCTION =
  'Trux lays a tile wherever your expression is true. Falsy leaves a gap wherever it is false. ' +
  'Write one about `x` and `y` that makes the target. Shorter answers earn more stars.';
export const HELP = 'How to play';
export const DISMISS = 'Close introduction';
export const LEVELS = 'Levels';
export const HINT = 'Hint';
export const NEXT_LEVEL = 'Next level';
export const RESTORE = 'Restore saved answer';
export const SYNTAX = 'Syntax';
export const SYNTAX_NAMES: Record<Syntax, string> = { python: 'Python', c: 'C' };
export const CUSTOM_NAME = 'Match the target';
export const COMPLETE = 'Complete';
export const TARGET = 'Target';
export const RESULT = 'Your result';
export const EXPRESSION = 'Expression';
export const PLACEHOLDER = 'such as x < 3';
export const KEYS = 'Keys';
export const DELETE = 'Delete';
export const MARKS = { missing: 'missing', extra: 'extra' };
export const PROMPT = 'Type an expression that is true for just the filled cells.';
export const POINT = 'Point at a cell to see it worked out.';
export const BAD_TARGET = 'This puzzle’s `target` has an error.';
export const SOLVED = 'Solved!';

export const generationName = (generation: number): string => `Generation ${generation}`;
export const levelName = (level: number): string => `Level ${level}`;
export const placeName = (generation: number, level: number): string =>
  `${generationName(generation)} · ${levelName(level)}`;
export const starCount = (stars: number): string => `${stars} of 3 stars`;
export const rightCount = (right: number): string => `${right} of 100 right`;
export const cellName = ({ x, y }: Cell): string => `x = ${x}, y = ${y}`;
export const cellState = (isFilled: boolean): string => (isFilled ? 'filled' : 'empty');
export const targetIs = (truth: string): string => `The target is \`${truth}\` here.`;
export const countsAs = (truth: string): string => `That counts as \`${truth}\`.`;

export const generationComplete = (generation: number): string =>
  `${generationName(generation)} complete!`;

export const lengthAdvice = (length: number, [three, two]: readonly number[]): string =>
  `Length ${length}. Three stars at ${three} or less, two at ${two}.`;

export const trapWarning = ({ first, mend }: ChainTrap): string =>
  `C does not chain comparisons: \`${first}\` becomes 0 or 1, and that is compared next. ` +
  `Did you mean \`${mend}\`?`;

const span = ([first, last]: Run) => (first === last ? first : `${first} to ${last}`);

/** A picture in words: "Filled: x 0 to 4, 7 where y is 5 to 9; x 2 where y is 0." */
function describe(label: string, picture: Picture): string {
  const blocks = blocksOf(picture).map(
    ({ rows, columns }) => `x ${columns.map(span).join(', ')} where y is ${span(rows)}`,
  );
  return `${label}: ${blocks.join('; ') || 'none'}.`;
}

export const describeTarget = (target: Picture): string => describe('Filled', target);

export const describeMismatches = (missing: Picture, extra: Picture): string =>
  `${describe('Missing', missing)} ${describe('Extra', extra)}`;
