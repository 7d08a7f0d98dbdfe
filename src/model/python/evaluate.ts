import { GRAMMAR, LIMITS, RUNNING } from '../../locales/en/python.js';
import { BUILTINS, MATH, MATH_FUNCTIONS } from './builtins.js';
import { holds } from './compare.js';
import { fail, lack } from './error.js';
import { itemAt, operate } from './operate.js';
import type { Run } from './run.js';
import { lookUp, type Scope } from './scope.js';
import { brief } from './show.js';
import type { Expression } from './tree.js';
import { isCallable, isTrue, sequence, typeOf, type Value } from './values.js';

/** Far within any engine's stack, so that a program stops at the same place in all of them. */
const MOST_DEPTH = 500;

/** Takes a step, one level further in. The caller comes out again with `run.depth--`. */
export function descend(run: Run): void {
  run.spend(1);
  if (++run.depth > MOST_DEPTH) fail('stopped', LIMITS.depth);
}

export function evaluate(run: Run, scope: Scope, node: Expression): Value {
  run.at = node;
  descend(run);
  const value = valueOf(run, scope, node);
  run.depth--;
  return value;
}

function valueOf(run: Run, scope: Scope, node: Expression): Value {
  const { kind, words, parts } = node;
  const word = words[0]!;
  if (kind === 'value') return node.value!;
  if (kind === 'name') {
    const value = lookUp(scope, word);
    if (run.watcher && !isCallable(value)) run.watcher.read(node, brief(value));
    return value;
  }

  // These leave some of their parts unread.
  if (kind === 'comparison') return compareAll(run, scope, node);
  if (kind === 'choice') {
    return evaluate(run, scope, parts[isTrue(evaluate(run, scope, parts[0]!)) ? 1 : 2]!);
  }
  if (word === 'and' || word === 'or') {
    const left = evaluate(run, scope, parts[0]!);
    return isTrue(left) === (word === 'or') ? left : evaluate(run, scope, parts[1]!);
  }

  const values = [];
  for (const part of parts) values.push(evaluate(run, scope, part));
  const first = values[0]!;
  run.at = node;
  switch (kind) {
    case 'operation':
      return word === 'not' ? !isTrue(first) : operate(run, word, values);
    case 'index':
      return itemAt(run, first, values[1]!);
    case 'attribute':
      return attributeOf(first, word);
    case 'call':
      if (!isCallable(first)) fail('TypeError', RUNNING.notCallable({ type: typeOf(first) }));
      return first.call(run, values.slice(1), words);
    default:
      return sequence(kind, values);
  }
}

function compareAll(run: Run, scope: Scope, node: Expression): boolean {
  let left = evaluate(run, scope, node.parts[0]!);
  return node.words.every((operator, index) => {
    const right = evaluate(run, scope, node.parts[index + 1]!);
    run.at = node;
    const isSo = holds(run, operator, left, right);
    left = right;
    return isSo;
  });
}

function attributeOf(owner: Value, name: string): Value {
  if (owner !== MATH) lack(`.${name}`);
  const text = `math.${name}`;
  if (BUILTINS.has(name)) fail('AttributeError', GRAMMAR.mend({ text, mend: name }));
  return MATH_FUNCTIONS.get(name) ?? lack(text);
}
