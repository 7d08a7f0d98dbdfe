import type { Game } from './game.js';

/** What an author sets on a map or a game tag. */
export interface Settings {
  storageKey?: string;
  src?: string;
  size?: number;
  goal?: string;
  turnLimit?: number;
  allow?: string;
}

export const START = ['src', 'size'] as const;
const TERMS = ['goal', 'turnLimit', 'allow'] as const;
export const ALL = ['storageKey', ...START, ...TERMS] as const;

/** What the game's map and game tag say, the map first. Undefined while it has neither. */
export function settingsOf(game: Game): Settings | undefined {
  const tags = [game.find('map'), game.find('game')].flatMap((link) =>
    link ? (link.host as Settings) : [],
  );
  if (!tags.length) return undefined;
  return Object.fromEntries(ALL.map((name) => [name, tags.map((tag) => tag[name]).find(Boolean)]));
}

/** Each start and challenge has its own autosave, so that changing them neither resumes nor erases one. */
export function autosaveKey(settings: Settings): string | undefined {
  const parts = [...START, ...TERMS].flatMap((name) =>
    settings[name] ? `${name}=${settings[name]}` : [],
  );
  return settings.storageKey && [settings.storageKey, ...parts].join('|');
}
