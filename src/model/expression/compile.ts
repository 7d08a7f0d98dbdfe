import { c } from './c.js';
import type { Dialect, Syntax, Value } from './dialect.js';
import { refuse } from './error.js';
import { evaluate, type Scope, type Values } from './evaluate.js';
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
  readonly variables: readonly string[];
  readonly tree: Node;
  readonly run: (values: Values, onValue?: Scope['onValue']) => Value;
}

export function compileProgram(
  source: string,
  { syntax = 'python', variables = ['x', 'y'] }: ExpressionOptions = {},
): Program {
  const dialect = syntax === 'python' ? python : syntax === 'c' ? c : undefined;
  if (!dialect) throw new TypeError(`The syntax must be "python" or "c", not "${syntax}".`);
  if (typeof source !== 'string') throw new TypeError('An expression must be a string.');
  const tree = parse(source, dialect, variables);
  // A long list of variables would bury the ones that matter.
  const named = variables.filter((name) => variables.length < 3 || source.includes(name));

  const run: Program['run'] = (values, onValue) =>
    evaluate(tree, {
      dialect,
      values,
      onValue,
      fail(reason, advice, node) {
        const situation = named.map((name) => `${name} = ${values[name]}`).join(', ');
        return refuse(`${reason}${situation && ` when ${situation}`}. ${advice}.`, node);
      },
    });
  return { source, dialect, variables, tree, run };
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
