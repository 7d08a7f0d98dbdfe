import { RUNNING } from '../../locales/en/python.js';
import { holds } from './compare.js';
import { convert, numberIn, round } from './conversions.js';
import { fail, lack } from './error.js';
import { operate, refuseValue } from './operate.js';
import type { Run } from './run.js';
import { asText } from './show.js';
import {
  isInt,
  isSequence,
  isTrue,
  itemsOf,
  refuseTypes,
  sizeOf,
  type Callable,
  type Module,
  type Value,
} from './values.js';

/** Python's other built-in names, which are no NameError. */
const ABSENT = (
  'aiter anext ascii bin breakpoint bytearray bytes callable chr classmethod compile complex ' +
  'copyright credits delattr dict dir divmod Ellipsis enumerate eval exec exit filter format ' +
  'frozenset getattr globals hasattr hash help hex id input isinstance issubclass iter len license ' +
  'list locals map memoryview next NotImplemented object oct open ord pow property quit repr ' +
  'reversed set setattr slice sorted staticmethod str sum super tuple type vars zip'
).split(' ');

export const isAbsent = (name: string): boolean =>
  ABSENT.includes(name) ||
  /^__\w+__$|(Error|Warning|Exception(Group)?|Exit|Interrupt|Iteration)$/.test(name);

type Body = (run: Run, ...values: Value[]) => Value;

/** A function that takes from `least` to `most` values, and no keywords. */
const builtin = (name: string, body: Body, least = 1, most = 1): Callable => ({
  type: 'function',
  name,
  call(run, values, [keyword]) {
    const count = values.length;
    if (keyword) lack(`${name}(${keyword}=…)`);
    if (name === 'int' && count === 2) lack('int(…, base)');
    if (count < least || count > most) fail('TypeError', RUNNING.count({ name, count }));
    for (const value of values) run.spend(sizeOf(value));
    return body(run, ...values);
  },
});

/** Of equals the first wins, which decides between an int and a float. */
function extreme(name: string, operator: string): Callable {
  const body: Body = (run, ...values) => {
    const items = values.length > 1 ? values : itemsOf(run, values[0]!);
    if (!items.length) refuseValue(name, values[0]!);
    return items.reduce((best, item) => (holds(run, operator, item, best) ? item : best));
  };
  return builtin(name, body, 1, Infinity);
}

function range(_: Run, ...values: Value[]): Value {
  if (!values.every(isInt)) refuseTypes('range', ...values);
  const [start, stop, step = 1n] = (values.length > 1 ? values : [0n, ...values]).map(BigInt);
  if (!step) refuseValue('range', step);
  return { type: 'range', start: start!, stop: stop!, step };
}

function squareRoot(_: Run, value: Value): number {
  const number = numberIn('sqrt', value);
  return number < 0 ? refuseValue('sqrt', value) : Math.sqrt(number);
}

/** CPython would print a function's address, which differs from run to run. */
function checkPrintable(value: Value): void {
  if (isSequence(value)) value.items.forEach(checkPrintable);
  else if (value && typeof value === 'object' && 'name' in value) lack(`print(${value.name})`);
}

const print: Callable = {
  type: 'function',
  name: 'print',
  call(run, values, keywords) {
    const count = values.length - keywords.length;
    const options = { sep: ' ', end: '\n' };
    keywords.forEach((keyword, at) => {
      if (keyword !== 'sep' && keyword !== 'end') lack(`print(${keyword}=…)`);
      const text = values[count + at] ?? options[keyword];
      options[keyword] = typeof text === 'string' ? text : refuseTypes(keyword, text);
    });
    const texts = values.slice(0, count).map((value) => {
      run.spend(sizeOf(value) + sizeOf(options.sep));
      checkPrintable(value);
      return asText(value);
    });
    run.print(texts.join(options.sep) + options.end);
    return null;
  },
};

const byName = (...all: Callable[]): ReadonlyMap<string, Callable> =>
  new Map(all.map((callable) => [callable.name, callable]));

export const BUILTINS = byName(
  builtin('abs', (run, value) => operate(run, 'abs', [value])),
  extreme('min', '<'),
  extreme('max', '>'),
  builtin('int', (_, value = 0) => BigInt(Math.trunc(convert('int', value))), 0),
  builtin('float', (_, value = 0) => convert('float', value), 0),
  builtin('bool', (_, value = false) => isTrue(value), 0),
  builtin('round', (_, value, places) => round(value, places), 1, 2),
  builtin('all', (run, value) => itemsOf(run, value).every(isTrue)),
  builtin('any', (run, value) => itemsOf(run, value).some(isTrue)),
  builtin('range', range, 1, 3),
  print,
);

export const MATH: Module = { type: 'module', name: 'math' };

export const MATH_FUNCTIONS = byName(
  builtin('fabs', (_, value) => Math.abs(numberIn('fabs', value))),
  builtin('floor', (_, value) => BigInt(Math.floor(numberIn('floor', value)))),
  builtin('ceil', (_, value) => BigInt(Math.ceil(numberIn('ceil', value)))),
  builtin('sqrt', squareRoot),
);
