// The statements that hold no others.
import { GRAMMAR } from '../../locales/en/python.js';
import { MATH, MATH_FUNCTIONS } from './builtins.js';
import { lack, misread } from './error.js';
import { expression, expressions } from './parse-expression.js';
import type { Reader } from './reader.js';
import { NEWLINE, type Token } from './tokenize.js';
import { constant, variable, type Expression, type Statement } from './tree.js';
import type { Value } from './values.js';

/** The names that the function around a statement gives a value. The top level has none. */
export type Locals = Set<string> | undefined;

/** Reads statements with semicolons between them, to the end of the line. */
export function simpleLine(reader: Reader, locals: Locals): Statement[] {
  const statements = [];
  do statements.push(...simple(reader, locals));
  while (reader.take(';') && !reader.sees(NEWLINE));
  reader.expect(NEWLINE);
  return statements;
}

function simple(reader: Reader, locals: Locals): Statement[] {
  const first = reader.next;
  if (reader.take('pass')) return [];
  if (reader.sees('import', 'from')) return imports(reader, locals);
  if (reader.take('return')) {
    if (!locals) misread(GRAMMAR.strayReturn, first);
    const value = reader.sees(NEWLINE, ';') ? constant(null, first) : expressions(reader);
    return [{ kind: 'return', value, ...reader.since(first) }];
  }
  if (reader.take('assert')) {
    const value = expression(reader);
    const message = reader.take(',') && expression(reader);
    return [{ kind: 'assert', value, message, ...reader.since(first) }];
  }
  if (first.text === 'type' && reader.peek(1)?.isName) lack('type', first);
  return assignment(reader, locals);
}

function declare(target: Expression, locals: Locals, mayUnpack: boolean): void {
  const { kind, words, parts } = target;
  if (kind === 'attribute') lack(`.${words[0]} =`, target);
  if (kind === 'index') lack('[…] =', target);
  if (kind === 'name') locals?.add(words[0]!);
  else if (mayUnpack && (kind === 'tuple' || kind === 'list')) {
    for (const part of parts) declare(part, locals, true);
  } else misread(GRAMMAR.target, target);
}

function assignment(reader: Reader, locals: Locals): Statement[] {
  const targets = [];
  let value = expressions(reader);
  const first = value;
  const operator = /^([-+*/%&|^]+|<<|>>)=$/.exec(reader.next.text)?.[1];
  if (operator || (reader.sees(':') && reader.peek(1)?.text !== NEWLINE)) {
    declare(first, locals, false);
    reader.skip();
    if (!operator) {
      // An annotation. Alone, it only makes the name a local one.
      expression(reader);
      if (!reader.take('=')) return [];
    }
    targets.push(first);
    value = expressions(reader);
  } else {
    for (; reader.take('='); value = expressions(reader)) {
      declare(value, locals, true);
      targets.push(value);
    }
  }
  return [{ kind: 'assign', targets, value, operator, ...reader.since(first) }];
}

/** An import is the assignment of a value that is known already. */
function imports(reader: Reader, locals: Locals): Statement[] {
  const first = reader.skip();

  function bind(name: Token, value: Value): Statement {
    const target = variable(reader.take('as') ? reader.name() : name);
    declare(target, locals, false);
    return {
      kind: 'assign',
      targets: [target],
      value: constant(value, name),
      ...reader.since(first),
    };
  }
  function module(): Token {
    const name = reader.take('.', '...') ?? reader.name();
    if (name.text !== 'math' || reader.sees('.')) lack(`import ${name.text}`, name);
    return name;
  }
  function member(): Statement {
    if (reader.sees('*')) lack('import *', reader.next);
    const name = reader.name();
    return bind(name, MATH_FUNCTIONS.get(name.text) ?? lack(`math.${name.text}`, name));
  }

  const isFrom = first.text === 'from';
  if (isFrom) {
    module();
    reader.expect('import');
    if (reader.take('(')) return reader.sees(')') ? reader.refuse() : reader.list(')', member);
  }
  const statements = [];
  do statements.push(isFrom ? member() : bind(module(), MATH));
  while (reader.take(','));
  return statements;
}
