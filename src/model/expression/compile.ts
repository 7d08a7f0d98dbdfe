import { FAILURES, FAILURES_WHEN, MISUSE } from '../../locales/en/expression.js';
import { inEnglish } from '../../locales/english.js';
import { c } from './c.js';
import type { Dialect, Syntax, Value } from './dialect.js';
import { refuse } from './error.js';
import { evaluate, type Scope, type Values } from './evaluate.js';
import { blameAmount } from './grouped-digits.js';
import { parse, type Node } from './parse.js';
import { python } from './python.js';

export interface ExpressionOptions {
  /** `'python'` by default. */
  readonly syntax?: Syntax;
  /** The names that the expression may use: `x` and `y` by default. */
  readonly variables?: readonly string[];
}

export interface Program {
  readonly source: string;
  readonly dialect: Dialect;
  readonly tree: Node;
  readonly run: (values: Values, onValue?: Scope['onValue']) => Value;
}

export function dialectOf(syntax: Syntax): Dialect {
  if (syntax === 'python') return python;
  if (syntax === 'c') return c;
  throw new TypeError(inEnglish(MISUSE.syntax({ syntax: `${syntax as string}` })));
}

export function compileProgram(
  source: string,
  { syntax = 'python', variables = ['x', 'y'] }: ExpressionOptions = {},
): Program {
  const dialect = dialectOf(syntax);
  if (typeof source !== 'string') throw new TypeError(inEnglish(MISUSE.source));
  const read = (text: string) => parse(text, dialect, variables);
  let tree: Node;
  try {
    tree = read(source);
  } catch (error) {
    throw blameAmount(source, error, read);
  }
  // A long list of variables would bury the ones that matter.
  const named = variables.filter((name) => variables.length < 3 || source.includes(name));

  const run: Program['run'] = (values, onValue) =>
    evaluate(tree, {
      dialect,
      values,
      onValue,
      fail(failure, node) {
        const situation = named.map((name) => `${name} = ${values[name]}`).join(', ');
        const word = node.words[0]!;
        if (situation) return refuse(FAILURES_WHEN[failure]({ word, situation }), node);
        const sentence = FAILURES[failure];
        return refuse(typeof sentence === 'function' ? sentence({ word }) : sentence, node);
      },
    });
  return { source, dialect, tree, run };
}

/**
 * Turns Python or C text into a test of the variables' values, judged as an `if` would judge it.
 * Both compiling and testing throw ExpressionError.
 */
export function compileExpression(
  source: string,
  options?: ExpressionOptions,
): (values: Values) => boolean {
  const { run } = compileProgram(source, options);
  return (values) => !!run(values);
}
