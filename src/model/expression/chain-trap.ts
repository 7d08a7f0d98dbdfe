import type { Program } from './compile.js';
import type { Node } from './parse.js';

export interface ChainTrap {
  /** The comparison whose 0 or 1 is compared again: `1 < x` in `1 < x < 5`. */
  readonly first: string;
  /** What was meant: `1 < x && x < 5`. */
  readonly mend: string;
}

const isEquality = (node: Node) => /[=!]=/.test(node.words[0]!);

/** `x < 5 == y < 5` is no trap: it compares two truths, and reads as if it does. */
function looksChained(node: Node): boolean {
  const left = node.operands[0];
  return (
    node.kind === 'comparison' && left?.kind === node.kind && isEquality(left) === isEquality(node)
  );
}

export const findChain = (node: Node): Node | undefined =>
  looksChained(node) ? node : node.operands.map(findChain).find(Boolean);

/** Finds comparisons that look chained but are not, as happens only in C. */
export function findChainTrap({ tree, source }: Program): ChainTrap | undefined {
  function links(node: Node): string[] {
    if (!looksChained(node)) return [source.slice(node.start, node.end)];
    const left = node.operands[0]!;
    return [...links(left), source.slice(left.operands[1]!.start, node.end)];
  }
  const chain = findChain(tree);
  const comparisons = chain && links(chain);
  return comparisons && { first: comparisons[0]!, mend: comparisons.join(' && ') };
}
