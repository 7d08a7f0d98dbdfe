/** Every node of a type in one of Rollup's syntax trees, outer ones first. */
export function* nodesOfType(node, type) {
  if (node.type === type) yield node;
  for (const child of Object.values(node).flat()) {
    if (child?.type) yield* nodesOfType(child, type);
  }
}
