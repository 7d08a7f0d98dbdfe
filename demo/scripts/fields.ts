// The builder's form controls. Each is named for the value that it gives.
import { html, nothing, type TemplateResult } from 'lit';
import type { Field, Option } from '../../src/elements/shared/description.js';
import { settingOf, type Values, type Widget } from './widgets.js';

const words = (name: string) => name.replace('-', ' ');

function field(
  name: string,
  { label, hint }: Field,
  problem: string | undefined,
  control: TemplateResult,
) {
  return html`<div class="field">
    <label for="field-${name}">${label}</label>
    ${control}
    <div id="about-${name}">
      <p class="problem" aria-live="polite">${problem}</p>
      ${hint ? html`<p class="hint">${hint}</p>` : nothing}
    </div>
  </div>`;
}

const checkboxes = ({ attribute, label, someOf = [] }: Option, problem?: string) =>
  html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="checks">
      ${someOf.map(
        (value) =>
          html`<label
            ><input
              type="checkbox"
              name=${attribute}
              value=${value}
              checked
            />${words(value)}</label
          >`,
      )}
    </div>
    <p class="problem" aria-live="polite">${problem}</p>
  </fieldset>`;

const select = ({ attribute, oneOf = {} }: Option) =>
  html`<select id="field-${attribute}" name=${attribute}>
    ${Object.entries(oneOf).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  </select>`;

const input = (name: string, placeholder: unknown, problem?: string) =>
  html`<input
    id="field-${name}"
    name=${name}
    placeholder=${placeholder ?? nothing}
    aria-describedby="about-${name}"
    aria-invalid=${!!problem}
    autocapitalize="off"
    spellcheck="false"
  />`;

const textarea = (name: string) =>
  html`<textarea
    id="field-${name}"
    name=${name}
    aria-describedby="about-${name}"
    rows="2"
    spellcheck="false"
  ></textarea>`;

export function fields(widget: Widget, problems: Values): unknown {
  const options = widget.options.map((option) => {
    const { attribute } = option;
    const problem = problems[attribute];
    if (option.someOf) return checkboxes(option, problem);
    const usual = settingOf(widget, attribute)?.fallback;
    const control = option.oneOf ? select(option) : input(attribute, usual, problem);
    return field(attribute, option, problem, control);
  });
  const texts = widget.texts?.map((text) => field(text.name, text, '', textarea(text.name)));
  return [options, texts];
}
