import { TERMS } from '../../locales/en/simplecity-rules.js';
import { numberSetting, textSetting, type Setting, type SettingsOf } from '../settings.js';
import { BUILDING_TYPES, isBuildingType } from './buildings.js';
import { MAX_SIZE } from './grid.js';

const allow: Setting<string | undefined> = {
  attribute: 'allow',
  fallback: undefined,
  expected: TERMS.allow({ types: BUILDING_TYPES.join(' ') }),
  parse(text) {
    const types = text.trim().split(/[\s,]+/);
    return types.every(isBuildingType) ? types.join(' ') : undefined;
  },
};

export const CITY_SETTINGS = {
  size: numberSetting('size', undefined, 1, MAX_SIZE),
  src: textSetting('src'),
  save: textSetting('save'),
  goal: textSetting('goal'),
  turnLimit: numberSetting('turn-limit', undefined, 1, Number.MAX_SAFE_INTEGER),
  allow,
};

export type CitySettings = Partial<SettingsOf<typeof CITY_SETTINGS>>;
