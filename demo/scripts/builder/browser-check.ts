// Faults that the model cannot find, since only a browser knows every color and reads addresses.
import { FIELD_FAULTS } from '../../../src/locales/en/authoring.js';
import type { DraftTask } from '../../../src/model/authoring/draft.js';
import { readField, type Findings } from '../../../src/model/authoring/findings.js';
import { wholeAddress } from '../code.js';
import { settingOf, WIDGETS } from '../widgets.js';

export function browserFaults({ widget: name, values }: DraftTask): Findings {
  const widget = WIDGETS.get(name)!;
  const faults: Findings = {};
  for (const { attribute } of widget.options) {
    const setting = settingOf(widget, attribute);
    if (setting?.expected) readField(setting, values[attribute], faults);
  }
  const src = values.src?.trim();
  if (src && !wholeAddress(src)) faults.src = FIELD_FAULTS.address;
  return faults;
}
