// What is wrong with a Python program. Text between backticks is code.
import { catalog } from '../catalog.js';

export const GRAMMAR = catalog('python.grammar', {
  unexpected: '`{text}` cannot stand here.',
  mend: '`{text}` cannot stand here. Write `{mend}`.',
  unseen: 'A character that cannot be seen stands here: `{name}`. Type this part again.',
  number: '`{text}` is not a number in Python.',
  string: 'This string is never closed.',
  escape: 'A `\\` in this string starts a broken escape. Write `\\\\`.',
  unclosed: 'This `{text}` is never closed.',
  unfinished:
    'The line ends too soon after `{text}`. Finish it, or put parentheses around all of its lines.',
  missing: 'A `{text}` is missing here.',
  target: 'Only a name can be given a value. To compare, write `==`.',
  strayReturn: 'This `return` is outside any function. Indent it under the `def`.',
  strayElse: 'This `{text}` must line up with an `if` above it.',
  repeated: '`{text}` stands twice.',
  order: 'This must come before those with `=`.',
  noBlock: 'The `{text}` on line {line} needs an indented line under it.',
  indented: 'This line is indented too far.',
  misaligned: 'This line does not line up with any above it.',
  tabs: 'Tabs and spaces are mixed. Indent with just one kind.',
});

export const RUNNING = catalog('python.running', {
  name: '`{name}` is not defined. Check its spelling.',
  nameCase: '`{name}` is not defined. Write `{mend}`.',
  unbound: '`{name}` is used before it is given a value.',
  operands: '`{word}` does not work on `{types}`.',
  notCallable: 'A value of type `{type}` cannot be called. Is an operator missing before `(`?',
  notIterable: 'This needs a tuple or a list, not a value of type `{type}`.',
  count: {
    one: '`{name}` cannot take {count} value.',
    other: '`{name}` cannot take {count} values.',
  },
  parameter: '`{name}` has no free parameter `{parameter}`.',
  noValue: '`{name}` gets no value for `{parameter}`.',
  unpack: 'The names and the values differ in number: {names} and {values}.',
  value: '`{word}` does not work on `{value}`.',
  index: 'There is no item {index}.',
  zero: 'This divides by zero.',
  assertion: 'This `assert` is false.',
  assertionSaying: 'This `assert` is false: {message}',
});

export const LIMITS = catalog('python.limit', {
  lacks: 'This lab has no `{what}`.',
  identity: 'This lab has no `is` between equal values of this type. Write `==`.',
  steps: 'The program was stopped, since it takes too many steps.',
  depth: 'The program was stopped, since this is nested too deep.',
  calls: 'Calls go over {limit} deep. Does a function keep calling itself?',
  size: 'The program was stopped, since this is too large for the lab.',
});
