import { css, html, type TemplateResult } from 'lit';
import type { Phrase } from '../../locales/catalog.js';
import { say } from './say.js';

export const stepperStyles = css`
  .stepper {
    display: block;
    font-weight: 600;
  }
  .stepper input {
    display: block;
    width: 100%;
    height: 24px;
    margin: 6px 0;
    accent-color: var(--_accent);
  }
`;

/** A slider through the steps of some work, from none of them to all. */
export const stepper = (
  label: (values: { position: number; length: number }) => Phrase,
  position: number,
  length: number,
  onStep: (position: number) => void,
): TemplateResult =>
  html`<label class="stepper"
    >${say(label({ position, length }))}<input
      type="range"
      max=${length}
      .value=${String(position)}
      @input=${({ target }: Event) => onStep((target as HTMLInputElement).valueAsNumber)}
  /></label>`;
