// What every `src` needs: it is a URL, or `#id` for an element of the page.
import type { Phrase } from '../../locales/catalog.js';
import type { SOURCE } from '../../locales/en/source.js';

/** Runs once the elements that follow, in the markup or in the script that is running, exist. */
export function whenParsed(action: () => void): void {
  if (document.readyState !== 'loading') queueMicrotask(action);
  else document.addEventListener('readystatechange', action, { once: true });
}

/** Looks in the tree that a node is in, and then in each tree around that. */
export function findById(id: string, near: Node): Element | null {
  const root = near.getRootNode() as Document | ShadowRoot;
  return root.getElementById(id) ?? (root instanceof ShadowRoot ? findById(id, root.host) : null);
}

/** A wrong file, such as a film, is cut short rather than decoded whole. */
export const firstBytesOf = async (blob: Blob, mostBytes: number): Promise<Uint8Array> =>
  new Uint8Array(await blob.slice(0, mostBytes).arrayBuffer());

/** Gives the one of `faults` that applies, where it cannot give the file. */
export async function fetchBytes(
  src: string,
  mostBytes: number,
  faults: Pick<typeof SOURCE, 'status' | 'unreachable'>,
): Promise<Uint8Array | Phrase> {
  try {
    const response = await fetch(src);
    if (!response.ok) return faults.status({ status: response.status });
    return await firstBytesOf(await response.blob(), mostBytes);
  } catch {
    return faults.unreachable;
  }
}
