// No value can be changed, so a call can leave nothing behind for the next one.
import { RUNNING } from '../../locales/en/python.js';
import type { Value as Numeric } from '../expression/dialect.js';
import { fail, tooLarge } from './error.js';
import type { Run } from './run.js';

export type { Numeric };

export interface Sequence {
  readonly type: 'tuple' | 'list';
  readonly items: readonly Value[];
  readonly size: number;
}

export interface Range {
  readonly type: 'range';
  readonly start: bigint;
  readonly stop: bigint;
  readonly step: bigint;
}

export interface Callable {
  readonly type: 'function';
  readonly name: string;
  /** The `keywords` belong to the last of the values. */
  call(run: Run, values: readonly Value[], keywords: readonly string[]): Value;
}

export interface Module {
  readonly type: 'module';
  readonly name: string;
}

/** `null` is None. */
export type Value = Numeric | string | null | Sequence | Range | Callable | Module;

const MOST_SIZE = 500;

export const isInt = (value: Value): value is bigint | boolean =>
  typeof value === 'bigint' || typeof value === 'boolean';

export const isNumeric = (value: Value): value is Numeric =>
  isInt(value) || typeof value === 'number';

const TYPES: Record<string, string> = {
  bigint: 'int',
  number: 'float',
  boolean: 'bool',
  string: 'str',
};

export const typeOf = (value: Value): string =>
  typeof value === 'object' ? (value?.type ?? 'NoneType') : TYPES[typeof value]!;

export const isSequence = (value: Value): value is Sequence => !!(value as Sequence | null)?.items;

export const isRange = (value: Value): value is Range => typeOf(value) === 'range';

export const isCallable = (value: Value): value is Callable => typeOf(value) === 'function';

export const lengthOf = ({ start, stop, step }: Range): number =>
  Math.max(0, Math.ceil(Number(stop - start) / Number(step)));

/** About the steps that it takes to go through all of a value, however it is nested. */
export function sizeOf(value: Value): number {
  if (typeof value === 'string') return 1 + value.length / 4;
  return isSequence(value) ? value.size : 1;
}

export function checkSize(size: number): number {
  return size > MOST_SIZE ? tooLarge() : size;
}

export const sequence = (type: Sequence['type'], items: readonly Value[]): Sequence => ({
  type,
  items,
  size: checkSize(items.reduce<number>((sum, item) => sum + sizeOf(item), 1)),
});

export function isTrue(value: Value): boolean {
  if (!value || typeof value !== 'object') return !!value;
  if (isRange(value)) return lengthOf(value) > 0;
  return !isSequence(value) || value.items.length > 0;
}

export function itemsOf(run: Run, value: Value): readonly Value[] {
  run.spend(isRange(value) ? checkSize(lengthOf(value)) : sizeOf(value));
  if (isSequence(value)) return value.items;
  if (typeof value === 'string') return [...value];
  if (!isRange(value)) fail('TypeError', RUNNING.notIterable({ type: typeOf(value) }));
  return Array.from({ length: lengthOf(value) }, (_, at) => value.start + BigInt(at) * value.step);
}

export function refuseTypes(word: string, ...values: Value[]): never {
  fail('TypeError', RUNNING.operands({ word, types: values.map(typeOf).join(', ') }));
}
