// Turns `src` into a city.
import { ERRORS } from '../../../locales/en/simplecity.js';
import { City } from '../../../model/simplecity/city.js';
import { MAX_REPLAY_LENGTH } from '../../../model/simplecity/replay.js';
import { homeFrom, type Home } from '../../../model/simplecity/terms.js';

/** Just past the longest replay in UTF-16, which is enough to have a huge file refused as too long. */
const MOST_BYTES = 2 * MAX_REPLAY_LENGTH + 4;

export const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
  new Uint8Array(await blob.slice(0, MOST_BYTES).arrayBuffer());

function findById(id: string, near: Node): Element | null {
  const root = near.getRootNode() as Document | ShadowRoot;
  return root.getElementById(id) ?? (root instanceof ShadowRoot ? findById(id, root.host) : null);
}

export function homeInPage(id: string, near: Node): Home {
  const holder = findById(id, near);
  if (!holder) return { state: 'failed', problem: ERRORS.noElement };
  return homeFrom(() => City.parse(holder.textContent));
}

export async function fetchHome(src: string): Promise<Home> {
  let bytes: Uint8Array;
  try {
    const response = await fetch(src);
    if (!response.ok)
      return { state: 'failed', problem: ERRORS.status({ status: response.status }) };
    bytes = await bytesOf(await response.blob());
  } catch {
    return { state: 'failed', problem: ERRORS.unreachable };
  }
  return homeFrom(() => City.parse(bytes));
}
