import { GRAMMAR } from '../../locales/en/python.js';
import { fail, lack, lineOf, misread, tooLarge } from './error.js';
import { expression } from './parse-expression.js';
import { simpleLine, type Locals } from './parse-simple.js';
import { Reader } from './reader.js';
import { DEDENT, END, INDENT, NEWLINE, type Token } from './tokenize.js';
import { variable, type Branch, type Definition, type Expression, type Statement } from './tree.js';

export const MOST_CHARACTERS = 20_000;

/** Every span counts in this form of the text, which is also the one that a text box gives. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Reads a program whose lines end in line feeds. Throws PythonError. */
export function parse(source: string): Statement[] {
  if (source.length > MOST_CHARACTERS) tooLarge({ start: MOST_CHARACTERS, end: source.length });
  // A byte order mark becomes a form feed, which keeps the offsets and indents nothing.
  const reader = new Reader(source.replace(/^\uFEFF/, '\f').replace(/[^\n]$/, '$&\n'));
  return statementsUntil(END, reader, undefined);
}

function statementsUntil(end: string, reader: Reader, locals: Locals): Statement[] {
  const statements: Statement[] = [];
  while (!reader.take(end)) {
    const { next } = reader;
    if (reader.sees('elif', 'else')) misread(GRAMMAR.strayElse({ text: next.text }), next);
    if (reader.sees('match') && opensBlock(reader)) lack('match', next);
    if (reader.sees('def')) statements.push(definition(reader, locals));
    else if (reader.sees('if')) statements.push(condition(reader, locals));
    else statements.push(...simpleLine(reader, locals));
  }
  return statements;
}

/** `match` is an ordinary name too, unless its line ends in a colon or cannot be read. */
function opensBlock(reader: Reader): boolean {
  let offset = 0;
  while (reader.peek(offset) && reader.peek(offset)!.text !== NEWLINE) offset++;
  return !reader.peek(offset) || reader.peek(offset - 1)!.text === ':';
}

/** The colon that ends a header, and what stands after or under it. */
function block(reader: Reader, keyword: Token, locals: Locals): Branch {
  reader.expect(':');
  const read = () => bodyOf(reader, keyword, locals);
  // Part of a function is never passed over, since even unrun it decides which names are local.
  const isWhole = keyword.text === 'def' || !locals;
  return { ...reader.since(keyword), body: isWhole ? reader.leniently(read) : read() };
}

function bodyOf(reader: Reader, keyword: Token, locals: Locals): Statement[] {
  if (!reader.take(NEWLINE)) return simpleLine(reader, locals);
  if (!reader.take(INDENT)) {
    const isLast = reader.next.text === END || reader.peek(1)?.text === END;
    const line = `${lineOf(reader.source, keyword)}`;
    const problem = GRAMMAR.noBlock({ text: keyword.text, line });
    fail('IndentationError', problem, isLast ? keyword : reader.next);
  }
  return reader.nested(() => statementsUntil(DEDENT, reader, locals));
}

function condition(reader: Reader, locals: Locals): Statement {
  const branches = [];
  for (let keyword = reader.take('if'); keyword; keyword = reader.take('elif')) {
    branches.push({ test: expression(reader), ...block(reader, keyword, locals) });
  }
  const otherwise = reader.take('else');
  if (otherwise) branches.push(block(reader, otherwise, locals));
  return { kind: 'if', branches };
}

function definition(reader: Reader, outer: Locals): Definition {
  const keyword = reader.skip();
  const name = reader.name().text;
  const locals = new Set<string>();
  const defaults: Expression[] = [];
  const annotations: Expression[] = [];

  function annotationAfter(sign: string): void {
    if (!reader.take(sign)) return;
    const { length } = reader.names;
    expression(reader);
    annotations.push(...reader.names.slice(length).map(variable));
  }
  function parameter(): string {
    if (reader.sees('*', '**', '/')) lack(`def …(${reader.next.text})`, reader.next);
    const token = reader.name();
    if (locals.has(token.text)) misread(GRAMMAR.repeated({ text: token.text }), token);
    locals.add(token.text);
    annotationAfter(':');
    if (reader.take('=')) defaults.push(expression(reader));
    else if (defaults.length) misread(GRAMMAR.order, token);
    return token.text;
  }

  outer?.add(name);
  if (reader.sees('[')) lack('def …[T]', reader.next);
  reader.expect('(');
  const parameters = reader.list(')', parameter);
  annotationAfter('->');
  const rest = block(reader, keyword, locals);
  return { kind: 'def', name, parameters, defaults, annotations, locals, ...rest };
}
