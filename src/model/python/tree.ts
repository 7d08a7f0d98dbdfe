import type { Span } from '../expression/error.js';
import type { PythonError } from './error.js';
import type { Value } from './values.js';

export interface Expression extends Span {
  readonly kind:
    | 'value'
    | 'name'
    | 'tuple'
    | 'list'
    | 'operation'
    | 'comparison'
    | 'choice'
    | 'call'
    | 'attribute'
    | 'index';
  /** The name or operator. A comparison has one between each two parts, and a call its keywords. */
  readonly words: readonly string[];
  readonly parts: readonly Expression[];
  readonly value?: Value;
}

/** The span is that of its header. An `else` has no test. */
export interface Branch extends Span {
  readonly test?: Expression;
  readonly body: readonly Statement[];
}

export interface Definition extends Span {
  readonly kind: 'def';
  readonly name: string;
  readonly parameters: readonly string[];
  /** For the last of the parameters. */
  readonly defaults: readonly Expression[];
  /** The names in its annotations, which must exist. */
  readonly annotations: readonly Expression[];
  /** Every name that it gives a value, anywhere in its body. */
  readonly locals: ReadonlySet<string>;
  readonly body: readonly Statement[];
}

/** With no targets, it is an expression that stands alone. */
export interface Assignment extends Span {
  readonly kind: 'assign';
  readonly targets: readonly Expression[];
  readonly value: Expression;
  /** The `+` of `+=`. */
  readonly operator?: string;
}

export type Statement =
  | Definition
  | Assignment
  | { readonly kind: 'lack'; readonly error: PythonError }
  | { readonly kind: 'if'; readonly branches: readonly Branch[] }
  | (Span & { readonly kind: 'return'; readonly value: Expression })
  | (Span & { readonly kind: 'assert'; readonly value: Expression; readonly message?: Expression });

export const expressionOf = (
  kind: Expression['kind'],
  { start, end }: Span,
  words: readonly string[],
  parts: readonly Expression[] = [],
  value?: Value,
): Expression => ({ kind, start, end, words, parts, value });

export const constant = (value: Value, span: Span): Expression =>
  expressionOf('value', span, [], [], value);

export const variable = (name: Span & { readonly text: string }): Expression =>
  expressionOf('name', name, [name.text]);
