// Turns `src` into a city.
import { ERRORS } from '../../../locales/en/simplecity.js';
import { City } from '../../../model/simplecity/city.js';
import { MAX_REPLAY_LENGTH } from '../../../model/simplecity/replay.js';
import { homeFrom, type Home } from '../../../model/simplecity/terms.js';
import { fetchBytes, findById, firstBytesOf } from '../../shared/source.js';

/** Just past the longest replay in UTF-16, which is enough to have a huge file refused as too long. */
const MOST_BYTES = 2 * MAX_REPLAY_LENGTH + 4;

export const bytesOf = (blob: Blob): Promise<Uint8Array> => firstBytesOf(blob, MOST_BYTES);

export function homeInPage(id: string, near: Node): Home {
  const holder = findById(id, near);
  if (!holder) return { state: 'failed', problem: ERRORS.noElement };
  return homeFrom(() => City.parse(holder.textContent));
}

export async function fetchHome(src: string): Promise<Home> {
  const found = await fetchBytes(src, MOST_BYTES, ERRORS);
  return 'code' in found ? { state: 'failed', problem: found } : homeFrom(() => City.parse(found));
}
