import { GRAMMAR } from '../../locales/en/python.js';
import { python } from '../expression/python.js';
import { lack, misread } from './error.js';
import type { Reader } from './reader.js';
import { NEWLINE } from './tokenize.js';
import { constant, expressionOf, variable, type Expression } from './tree.js';

const LEVELS = python.precedence.map((operators) => operators.split(' '));
const levelOf = (operator: string) => LEVELS.findIndex((level) => level.includes(operator));
const [NOT, COMPARISON, POWER] = ['not', '<', '**'].map(levelOf) as [number, number, number];

export const CONSTANTS = new Map([
  ['True', true],
  ['False', false],
  ['None', null],
]);

/** Expressions with commas between them, which make a tuple. */
export function expressions(reader: Reader): Expression {
  const first = expression(reader);
  if (!reader.sees(',')) return first;
  const parts = [first];
  while (reader.take(',') && !reader.sees(NEWLINE, ';', '=', ')', ']')) {
    parts.push(expression(reader));
  }
  return expressionOf('tuple', reader.since(first), [], parts);
}

export function expression(reader: Reader): Expression {
  if (reader.sees('*', '**')) lack(`${reader.next.text}values`, reader.next);
  return reader.nested(() => {
    const value = operation(reader, 0);
    if (!reader.take('if')) return value;
    const test = operation(reader, 0);
    reader.expect('else');
    const parts = [test, value, expression(reader)];
    return expressionOf('choice', reader.since(value), [], parts);
  });
}

/** Reads operators of this level and tighter ones. */
function operation(reader: Reader, level: number): Expression {
  const prefix = level === NOT ? reader.take('not') : level === POWER && reader.take('+', '-', '~');
  if (prefix) {
    const operand = reader.nested(() => operation(reader, level));
    return expressionOf('operation', reader.since(prefix), [prefix.text], [operand]);
  }
  let left = level === POWER ? primary(reader) : operation(reader, level + 1);
  if (level === COMPARISON) return comparison(reader, left);
  while (level !== NOT && reader.sees(...LEVELS[level]!)) {
    const { text } = reader.skip();
    // A power groups from the right.
    const right = reader.nested(() => operation(reader, Math.min(level + 1, POWER)));
    left = expressionOf('operation', reader.since(left), [text], [left, right]);
  }
  return left;
}

function comparison(reader: Reader, first: Expression): Expression {
  const words = [];
  const parts = [first];
  while (reader.sees(...LEVELS[COMPARISON]!, 'in', 'is', 'not')) {
    const { text } = reader.skip();
    const second = text === 'not' ? reader.expect('in') : text === 'is' && reader.take('not');
    words.push(second ? `${text} ${second.text}` : text);
    parts.push(operation(reader, COMPARISON + 1));
  }
  return words.length ? expressionOf('comparison', reader.since(first), words, parts) : first;
}

/** An atom, with any calls, attributes and indexes that follow it. */
function primary(reader: Reader): Expression {
  for (let base = atom(reader); ;) {
    if (reader.take('(')) {
      base = call(reader, base);
    } else if (reader.take('.')) {
      const { text } = reader.name();
      base = expressionOf('attribute', reader.since(base), [text], [base]);
    } else if (reader.take('[')) {
      const index = reader.sees(':') ? base : expressions(reader);
      if (reader.sees(':')) lack('[start:stop]', reader.next);
      reader.expect(']');
      base = expressionOf('index', reader.since(base), [], [base, index]);
    } else return base;
  }
}

function call(reader: Reader, callee: Expression): Expression {
  const keywords: string[] = [];
  const values = reader.list(')', () => {
    const { next } = reader;
    if (next.isName && reader.peek(1)?.text === '=') {
      if (keywords.includes(next.text)) misread(GRAMMAR.repeated({ text: next.text }), next);
      keywords.push(reader.skip().text);
      reader.skip();
      return expression(reader);
    }
    const value = expression(reader);
    return keywords.length ? misread(GRAMMAR.order, value) : value;
  });
  return expressionOf('call', reader.since(callee), keywords, [callee, ...values]);
}

function atom(reader: Reader): Expression {
  const { next } = reader;
  if (next.isName) {
    reader.names.push(next);
    return variable(reader.skip());
  }
  if (reader.take('[')) {
    const items = reader.list(']', () => expression(reader));
    return expressionOf('list', reader.since(next), [], items);
  }
  if (reader.take('(')) {
    const inner = reader.sees(')') ? expressionOf('tuple', next, []) : expressions(reader);
    reader.expect(')');
    return { ...inner, ...reader.since(next) };
  }
  let value = next.value ?? CONSTANTS.get(next.text);
  if (value === undefined) reader.refuse();
  reader.skip();
  // Strings that stand side by side are one.
  while (typeof value === 'string' && typeof reader.next.value === 'string') {
    value += reader.skip().value as string;
  }
  return constant(value, reader.since(next));
}
