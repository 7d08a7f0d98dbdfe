import type { Program } from './compile.js';
import type { Span } from './error.js';
import type { Node } from './parse.js';

export interface ChainTrap extends Span {
  /** The comparison whose 0 or 1 is compared again: `1 < x` in `1 < x < 5`. */
  readonly first: string;
  /** What was meant: `1 < x && x < 5`. */
  readonly mend: string;
}

const isEquality = (node: Node) => /[=!]=/.test(node.words[0]!);

/** Finds comparisons that look chained but are not, as happens only in C. */
export function findChainTrap({ tree, source }: Program): ChainTrap | undefined {
  function search(node: Node): ChainTrap | undefined {
    const { kind, operands, start, end } = node;
    const inner = operands.map(search).find(Boolean);
    const left = operands[0];
    // `x < 5 == y < 5` is no trap: it compares two truths, and reads as if it does.
    const looksChained =
      kind === 'comparison' && left?.kind === kind && isEquality(left) === isEquality(node);
    if (inner || !looksChained) return inner;
    const first = source.slice(start, left.end);
    return { start, end, first, mend: `${first} && ${source.slice(left.operands[1]!.start, end)}` };
  }
  return search(tree);
}
