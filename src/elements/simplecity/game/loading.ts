// The ways a player or a page opens a city: a kept replay, a file, pasted text, or the page's own.
import { ERRORS } from '../../../locales/en/simplecity.js';
import { problemOf } from '../../../model/problem.js';
import { WorkError } from '../../../model/work.js';
import type { Origin } from './game.js';
import type { GameLink } from './game-link.js';
import { bytesOf } from './source.js';

export function openReplay(link: GameLink, replay: string, origin?: Origin): void {
  try {
    link.request('simplecity-start', link.game.session.openingOfReplay(replay), origin);
  } catch (error) {
    link.game.fail(problemOf(error), 'request');
  }
}

/** Opens what the player brought, be it a save or a replay. */
export async function openPlayerInput(link: GameLink, input: File | string): Promise<void> {
  const isText = typeof input === 'string';
  try {
    const content = isText ? input : await bytesOf(input).catch(refuseUnreadable);
    link.request('simplecity-start', link.game.session.openingOf(content));
  } catch (error) {
    const cause = problemOf(error);
    if (!isText) link.game.fail(ERRORS.file({ name: input.name, cause }), 'file');
    else link.game.fail(error instanceof WorkError ? cause : ERRORS.text({ cause }), 'paste');
  }
}

function refuseUnreadable(): never {
  throw new WorkError(ERRORS.unreadable);
}

/** Starts from `save`, `src` or `size` at the player's word, trying one that failed again. */
export function openHome(link: GameLink): void {
  const { game } = link;
  const open = () => {
    const { city } = game.session.terms.home;
    if (city && game.city !== city) link.request('simplecity-start', { city });
    else if (city) game.signal('focus');
  };
  if (game.session.terms.home.state === 'failed') {
    game.session.retry();
    game.refresh();
  }
  game.whenReady(open);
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
