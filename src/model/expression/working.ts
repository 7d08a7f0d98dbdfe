import type { Program } from './compile.js';
import type { Value } from './dialect.js';
import { ExpressionError } from './error.js';
import type { Values } from './evaluate.js';
import type { Node } from './parse.js';
import { python } from './python.js';

/**
 * The expression worked out as on paper: first with the variables filled in, then a layer of
 * operators at a time. A part that is short-circuited is never reduced, and nor is one that fails.
 */
export function workOut({ tree, dialect, run }: Program, values: Values): string[] {
  const results = new Map<Node, { value: Value; step: number }>();
  let lastStep = 0;
  try {
    run(values, (node, value) => {
      const inner = Math.max(-1, ...node.operands.map((part) => results.get(part)?.step ?? 0));
      const step = node.kind === 'group' ? inner : inner + 1;
      results.set(node, { value, step });
      lastStep = Math.max(lastStep, step);
    });
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
  }

  function format(value: Value): string {
    if (typeof value === 'boolean') {
      return dialect === python ? dialect.truths[+value]! : `${+value}`;
    }
    return typeof value === 'number' && value % 1 === 0 ? `${value}.0` : `${value}`;
  }

  function print(node: Node, step: number): string {
    const result = results.get(node);
    if (result && result.step <= step) return format(result.value);
    const { kind, words, operands } = node;
    const word = words[0]!;
    const parts = operands.map((part) => print(part, step));
    if (kind === 'variable') return `${values[word]}`;
    if (kind === 'literal') return word;
    if (kind === 'group') return `(${parts[0]})`;
    if (kind === 'call') return `${word}(${parts.join(', ')})`;
    if (word === 'not') return `not ${parts[0]}`;
    // Bare, -3 ** 2 would mean something else, and so would --3 in C.
    if ((kind === 'prefix' || word === '**') && /^[-+]/.test(parts[0]!)) parts[0] = `(${parts[0]})`;
    if (kind === 'prefix') return word + parts[0];
    return parts.reduce((text, part, index) => `${text} ${words[index - 1]} ${part}`);
  }

  return [...new Set(Array.from({ length: lastStep + 1 }, (_, step) => print(tree, step)))];
}
