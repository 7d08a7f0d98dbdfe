// Code stands between backticks. A phone has room for two lines of each.
import { catalog } from '../catalog.js';

export const TUTOR = catalog('trux-falsy.tutor', {
  mend: 'Did you mean `{mend}`?',

  orNumber: '`{joiner} {number}` is always true: any number but 0 counts as true by itself.',
  andNumber: '`{joiner} {number}` compares nothing: any number but 0 counts as true by itself.',
  zero: '`{joiner} {number}` compares nothing: 0 counts as false by itself.',
  oneValue: '`{list}` is worked out first, and becomes a single value.',
  loneName: '`{name}` is not compared here. By itself it counts as true unless it is 0.',
  bits: '`{word}` works on the bits of numbers. Conditions are joined with `{joiner}`.',
  bitsLast: 'In C, `{comparison}` is worked out before `{word}`.',
  caret: '`^` is not a power. It gives the bits in which two numbers differ.',
  chain: 'C does not chain comparisons: `{first}` becomes 0 or 1, and that is compared next.',
  chainedTruth: 'Python chains comparisons, so this also asks whether `{last}`.',
  narrowNot: '`!` takes only `{name}`, which becomes 0 or 1 before it is compared.',

  statement: 'Write only the condition, with no statement around it.',
  list: 'A comma cannot list values here. Compare with each one in turn.',
  membership: '`in` does not work here. Write the comparisons out.',
  comma: 'A comma cannot join conditions. Use `{and}` for both, or `{or}` for either.',
  noJoiner: 'Join the conditions: `{and}` for both, or `{or}` for either.',
  noSubject: 'Each side of `{joiner}` needs a whole comparison.',
  negated: 'This comparison has a sign of its own: `{word}`.',
  idle: '`{word}` is not needed here.',
  glued: 'Words need a space between them.',
  noTimes: 'A product needs `*` between its factors.',
  noPower: 'C has no operator for a power. Multiply instead.',
  bars: 'Bars do not give a distance here, but `abs` does.',
  twoValues: 'In C, `{name}` takes two values at a time.',
  increment: '`{word}` changes a variable, which a condition cannot do here.',
  rounding: 'C has no `//`. Its `/` and `%` round toward zero, which differs here.',
});
