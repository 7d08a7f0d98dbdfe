import { LIMITS, RUNNING } from '../../locales/en/python.js';
import type { Span } from '../expression/error.js';
import { clip } from '../problem.js';
import { isAbsent } from './builtins.js';
import { fail, lack, raise } from './error.js';
import { descend, evaluate } from './evaluate.js';
import { operate } from './operate.js';
import type { Run } from './run.js';
import { lookUp, type Scope } from './scope.js';
import { asText, brief } from './show.js';
import type { Assignment, Branch, Definition, Expression, Statement } from './tree.js';
import { isTrue, itemsOf, typeOf, type Callable, type Value } from './values.js';

const MOST_CALLS = 100;

/** Runs a program's top level under a `__name__`, and leaves its variables in `values`. */
export function runModule(
  run: Run,
  program: readonly Statement[],
  name: string,
  values = new Map<string, Value>(),
): void {
  values.set('__name__', name);
  run.attempt(() => executeAll(run, { values }, program));
}

/** Gives the value of a `return`, if it comes to one. */
function executeAll(run: Run, scope: Scope, body: readonly Statement[]): Value | undefined {
  descend(run);
  let returned;
  for (const statement of body) {
    returned = execute(run, scope, statement);
    if (returned !== undefined) break;
  }
  run.depth--;
  return returned;
}

function execute(run: Run, scope: Scope, statement: Statement): Value | undefined {
  const valueOf = (span: Span, expression: Expression) => {
    const value = evaluate(run, scope, expression);
    run.watcher?.did(span, brief(value));
    return value;
  };
  const isTaken = (branch: Branch) => !branch.test || isTrue(valueOf(branch, branch.test));

  switch (statement.kind) {
    case 'lack':
      return raise(statement.error);
    case 'return':
      return valueOf(statement, statement.value);
    case 'if':
      return executeAll(run, scope, statement.branches.find(isTaken)?.body ?? []);
    case 'def':
      scope.values.set(statement.name, define(run, scope, statement));
      break;
    case 'assign':
      assign(run, scope, statement);
      break;
    case 'assert':
      if (!isTrue(valueOf(statement, statement.value))) {
        const message =
          statement.message && clip(asText(evaluate(run, scope, statement.message)), 99);
        const problem = message ? RUNNING.assertionSaying({ message }) : RUNNING.assertion;
        fail('AssertionError', problem, statement);
      }
  }
  return undefined;
}

function assign(run: Run, scope: Scope, statement: Assignment): void {
  const { targets, operator } = statement;
  run.at = statement;
  const before = operator ? lookUp(scope, targets[0]!.words[0]!) : null;
  let value = evaluate(run, scope, statement.value);
  run.at = statement;
  if (operator) {
    // It would change the list itself, for every name that holds it.
    if (typeOf(before) === 'list') lack(`[…] ${operator}=`);
    value = operate(run, operator, [before, value]);
  }
  for (const target of targets) bind(run, scope, target, value);
  // A docstring is no step.
  if (targets.length || statement.value.kind !== 'value') run.watcher?.did(statement, brief(value));
}

function bind(run: Run, scope: Scope, { kind, words, parts }: Expression, value: Value): void {
  run.spend(1);
  if (kind === 'name') return void scope.values.set(words[0]!, value);
  const items = itemsOf(run, value);
  if (items.length !== parts.length) {
    fail('ValueError', RUNNING.unpack({ names: parts.length, values: items.length }));
  }
  parts.forEach((part, at) => bind(run, scope, part, items[at]!));
}

function define(run: Run, outer: Scope, definition: Definition): Callable {
  const { parameters, locals, body } = definition;
  const name = clip(definition.name);
  const defaults = definition.defaults.map((value) => evaluate(run, outer, value));
  run.spend(1 + definition.annotations.length);
  for (const annotation of definition.annotations) {
    if (!isAbsent(annotation.words[0]!)) evaluate(run, outer, annotation);
  }

  function match(given: readonly Value[], keywords: readonly string[]): Map<string, Value> {
    const count = given.length - keywords.length;
    if (count > parameters.length) fail('TypeError', RUNNING.count({ name, count }));
    const values = new Map<string, Value>();
    given.forEach((value, at) => {
      const parameter = at < count ? parameters[at]! : keywords[at - count]!;
      if (at >= count && (values.has(parameter) || !parameters.includes(parameter))) {
        fail('TypeError', RUNNING.parameter({ name, parameter: clip(parameter) }));
      }
      values.set(parameter, value);
    });
    parameters.forEach((parameter, at) => {
      if (values.has(parameter)) return;
      const value = defaults[at - parameters.length + defaults.length];
      if (value === undefined) {
        fail('TypeError', RUNNING.noValue({ name, parameter: clip(parameter) }));
      }
      values.set(parameter, value);
    });
    return values;
  }

  return {
    type: 'function',
    name,
    call(caller, given, keywords) {
      // A call from outside the program has no place of its own.
      if (!caller.depth) caller.at = definition;
      caller.spend(parameters.length);
      const values = match(given, keywords);
      if (++caller.calls > MOST_CALLS) fail('RecursionError', LIMITS.calls({ limit: MOST_CALLS }));
      caller.watcher?.entered(
        definition,
        [...values].map(([parameter, value]) => `${parameter} = ${brief(value)}`).join(', '),
      );
      const returned = executeAll(caller, { values, locals, outer }, body);
      caller.calls--;
      return returned ?? null;
    },
  };
}
