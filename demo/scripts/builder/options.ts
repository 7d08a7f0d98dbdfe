// A widget's options, from its description.
import { html, type TemplateResult } from 'lit';
import type { Option } from '../../../src/elements/shared/description.js';
import { saveOf } from '../../../src/model/authoring/starting-city.js';
import { wholeAddress } from '../code.js';
import { settingOf } from '../widgets.js';
import { setValues, valueField, type Bench } from './bench.js';
import { checkbox, remarks, selectField, textField, type FieldSpec } from './controls.js';

/** The editors have their own controls for these. */
const IN_EDITORS = ['size', 'puzzles'];
/** An assignment has no use for these, but shows any that a file has brought. */
const FOR_ONE_WIDGET = ['storage-key', 'name', 'src', 'target', 'replay'];
/** No text means every choice, so this stands for none. */
const NONE = 'none';

function checkboxes(bench: Bench, { attribute, label, someOf = [] }: Option) {
  const { value, fault } = valueField(bench, attribute, label);
  const ticked = value?.trim() ? value.split(/[\s,]+/) : someOf;
  function toggle(choice: string) {
    const next = someOf.filter((each) => ticked.includes(each) !== (each === choice));
    setValues(bench, { [attribute]: next.length === someOf.length ? '' : next.join(' ') || NONE });
  }
  return html`<fieldset class="field" aria-describedby="about-${attribute}">
    <legend>${label}</legend>
    <div class="checks">
      ${someOf.map((choice) => checkbox(choice.replace('-', ' '), { isTicked: ticked.includes(choice), isFaulty: !!fault, toggle: () => toggle(choice) }))}
    </div>
    ${remarks({ name: attribute, fault: fault && 'Tick at least one.' })}
  </fieldset>`;
}

function addressWarning(text = ''): string | undefined {
  const address = text.trim() && wholeAddress(text.trim());
  if (!address || /^https?:/i.test(text.trim())) return undefined;
  return `This stands for ${address}. For a file on your own site, give its whole address.`;
}

function optionField(bench: Bench, option: Option) {
  const { attribute, label, hint, oneOf, someOf, hasLines } = option;
  if (someOf) return checkboxes(bench, option);
  const spec = { ...valueField(bench, attribute, label), hint };
  if (oneOf) return selectField(spec, Object.entries(oneOf));
  if (attribute === 'src') return textField({ ...spec, warning: addressWarning(spec.value) });
  const usual = settingOf(bench.widget, attribute)?.fallback as string | number | undefined;
  return textField({ ...spec, placeholder: usual?.toString(), rows: hasLines ? 6 : undefined });
}

/** The text stands for the whole city, so it takes the place of the editor's figures. */
function saveField(bench: Bench, spec: FieldSpec) {
  const { task, checked } = bench;
  const { size, budget, turn } = task.values;
  const hasFigures = !!(size || budget || turn) && !!spec.value?.trim() && !spec.fault;
  return textField({
    ...spec,
    value: hasFigures ? saveOf(checked.city!) : spec.value,
    onInput: (save) => setValues(bench, { save, size: '', budget: '', turn: '' }, 'save'),
  });
}

const textsOf = (bench: Bench) =>
  (bench.widget.texts ?? []).map(({ name, label, hint }) => {
    const spec = { ...valueField(bench, name, label), hint, rows: 2 };
    return { name, field: name === 'save' ? saveField(bench, spec) : textField(spec) };
  });

/** `verdict` goes under the terms of a challenge. */
export function options(bench: Bench, verdict: unknown): TemplateResult {
  const { mode, widget, task, checked } = bench;
  const isWanted = (name: string) =>
    name === 'save' ? checked.faults.save : !FOR_ONE_WIDGET.includes(name) || name in task.values;
  const isShown = (name: string) =>
    !IN_EDITORS.includes(name) && (mode === 'widget' || isWanted(name));
  const fields = widget.options.map((option) => ({
    name: option.attribute,
    field: [optionField(bench, option), option.attribute === 'turn-limit' ? verdict : ''],
  }));
  const shown = [...fields, ...textsOf(bench)].filter(({ name }) => isShown(name));
  return html`${shown.map(({ field }) => field)}`;
}
