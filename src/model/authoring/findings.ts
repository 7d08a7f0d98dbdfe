import type { Phrase } from '../../locales/catalog.js';
import { FIELD_FAULTS } from '../../locales/en/authoring.js';
import type { Setting } from '../settings.js';

/** What there is to say, by the name of the field. */
export type Findings = Partial<Record<string, Phrase>>;

export const hasAny = (findings: Findings): boolean => Object.keys(findings).length > 0;

/** The value of a field, or undefined if it is blank or bad. A bad one is added to `faults`. */
export function readField<T>(setting: Setting<T>, text = '', faults: Findings): T | undefined {
  if (!text.trim()) return undefined;
  const value = setting.parse(text);
  if (value === undefined) {
    faults[setting.attribute] = FIELD_FAULTS.mustBe({ expected: setting.expected! });
  }
  return value;
}
