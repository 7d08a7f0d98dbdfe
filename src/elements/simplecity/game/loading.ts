// The ways a city gets in: `src`, a chosen or dropped file, and pasted text.
import { City } from '../../../model/simplecity/city.js';
import { looksLikeReplay, readReplay } from '../../../model/simplecity/replay.js';
import { decodeText, MAX_SAVE_BYTES } from '../../../model/simplecity/save-text.js';
import { ERRORS } from '../text.js';
import type { GameLink } from './game-link.js';
import { startingFrom } from './requests.js';

/** Reads one byte past the limit, which is enough to have a huge file refused. */
const bytesOf = async (blob: Blob) =>
  new Uint8Array(await blob.slice(0, MAX_SAVE_BYTES + 1).arrayBuffer());

function findById(id: string, near: Node): Element | null {
  const root = near.getRootNode() as Document | ShadowRoot;
  return root.getElementById(id) ?? (root instanceof ShadowRoot ? findById(id, root.host) : null);
}

export async function loadSource(src: string, tag: Element): Promise<City> {
  if (src.startsWith('#')) {
    const holder = findById(src.slice(1), tag);
    if (!holder) throw new Error(ERRORS.noElement);
    return City.parse(holder.textContent);
  }
  const response = await fetch(src).catch(() => {
    throw new Error(ERRORS.unreachable);
  });
  if (!response.ok) throw new Error(ERRORS.status(response.status));
  return City.parse(await bytesOf(await response.blob()));
}

export function openReplay(
  link: GameLink,
  replay: string,
  request: 'request' | 'requestForPage' = 'request',
): void {
  const { challenge, isFairStart } = link.game.setup;
  try {
    link[request](
      'simplecity-start',
      startingFrom(readReplay(replay, challenge, isFairStart), true),
    );
  } catch (error) {
    link.game.fail((error as Error).message);
  }
}

/** Opens what the player brought, be it a save or a replay. */
export async function openPlayerInput(link: GameLink, input: File | string): Promise<void> {
  const isText = typeof input === 'string';
  try {
    const content = isText ? input : await bytesOf(input);
    const text = typeof content === 'string' ? content : decodeText(content);
    if (looksLikeReplay(text)) return openReplay(link, text);
    const city = City.parse(content);
    const { isFixed, isFairStart } = link.game.setup;
    if (isFixed && !isFairStart(city)) throw new Error(ERRORS.otherCity);
    link.request('simplecity-start', { city });
  } catch (error) {
    link.game.fail(ERRORS.save(isText ? ERRORS.pasted : input.name, (error as Error).message));
  }
}

export function acceptDroppedFiles(link: GameLink): void {
  for (const type of ['dragover', 'drop'] as const) {
    link.host.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (type === 'drop' && file) void openPlayerInput(link, file);
    });
  }
}
