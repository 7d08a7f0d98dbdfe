import { catalog } from '../catalog.js';

export const MISUSE = catalog('expression.misuse', {
  syntax: 'The syntax must be "python" or "c", not "{syntax}".',
  source: 'An expression must be a string.',
});

export const READING = catalog('expression.reading', {
  tooLong: 'This is over {limit} characters. Shorten it.',
  tooDeep: 'This is nested over {limit} deep. Simplify it.',
  inexact: 'This number is too large to stay exact. Use a smaller one.',
  overflow: 'This number is too large for the 32 bits of an int. Use a smaller one.',
  notWhole: '"{text}" is not a whole number in {language}. Use whole numbers, such as 7.',
  mendNumber: '"{text}" is not a whole number in {language}. Write "{mend}".',
  mendWord: '"{text}" does not work here. Write "{mend}" instead.',
  unknownName: '"{text}" does not work here. The names are {names}.',
  unknownSign: '"{text}" does not work here. Take it out.',
  unseen: 'There is a hidden character here, {name}. Take it out.',
  statement: '"{text}" belongs to a statement. Write only the condition.',
  amount: '"{text}" must be in plain digits. Write "{mend}".',
  list: 'A comma cannot list values here. Compare with each, and join the comparisons with "{or}".',
  unopened: 'This ")" closes nothing. Add a "(" or take it out.',
  unclosed: 'This "(" is never closed. Add a ")".',
  comma: 'A comma cannot join things here. Try "{and}".',
  noOperator: 'An operator is missing before "{text}". Add one, such as "*" or "{and}".',
  noParentheses: 'This needs parentheses. Write {example}.',
  wrongCount: 'This has the wrong number of values. Write {example}.',
  misplacedNot: '"not" cannot stand here. Put it in parentheses: (not …).',
  noValue: 'A value is missing. Add a number or a name.',
  noValueBefore: 'A value is missing before "{text}". Add a number or a name.',
  noValueAfter: 'A value is missing after "{text}". Add a number or a name.',
});

export const FAILURES = catalog('expression.failure', {
  divisionByZero: 'This divides by zero. Change it, or rule that case out first.',
  negativeShift: 'A shift cannot be by a negative amount. Change it, or rule that case out first.',
  wideShift: 'A shift must be by 0 to 31 places. Change it, or rule that case out first.',
  negativeRoot: 'This is a root of a negative number. Change it, or rule that case out first.',
  inexact: 'This number is too large to stay exact. Use smaller ones.',
  overflow: 'This number is too large for the 32 bits of an int. Use smaller ones.',
  float: '"{word}" needs an int but gets a float. Divide with "//".',
  unset: '"{word}" has no value. Give it a number.',
});

/** The same failures, where the variables have values to name: `x = 3, y = 0`. */
export const FAILURES_WHEN = catalog('expression.failure-when', {
  divisionByZero: 'This divides by zero when {situation}. Change it, or rule that case out first.',
  negativeShift:
    'A shift cannot be by a negative amount when {situation}. Change it, or rule that case out first.',
  wideShift:
    'A shift must be by 0 to 31 places when {situation}. Change it, or rule that case out first.',
  negativeRoot:
    'This is a root of a negative number when {situation}. Change it, or rule that case out first.',
  inexact: 'This number is too large to stay exact when {situation}. Use smaller ones.',
  overflow:
    'This number is too large for the 32 bits of an int when {situation}. Use smaller ones.',
  float: '"{word}" needs an int but gets a float when {situation}. Divide with "//".',
  unset: '"{word}" has no value when {situation}. Give it a number.',
});
