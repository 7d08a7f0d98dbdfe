import type { KeepingSettings } from '../../../model/keeping/session.js';
import { CITY_SETTINGS, type CitySettings } from '../../../model/simplecity/settings.js';

/** What an author sets on a map or a game tag. */
export type Settings = CitySettings & KeepingSettings;

const NAMES = [...Object.keys(CITY_SETTINGS), 'storageKey', 'review'] as (keyof Settings)[];

/** Each setting from the first tag that has it. */
export const settingsOf = (tags: readonly Settings[]): Settings =>
  Object.fromEntries(NAMES.map((name) => [name, tags.map((tag) => tag[name]).find(Boolean)]));

export const isUnset = (settings: Settings): boolean => !NAMES.some((name) => settings[name]);
