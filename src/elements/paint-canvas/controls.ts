import { html, type TemplateResult } from 'lit';
import type { Brush } from '../../model/paint/stroke.js';
import { icon, SAVE } from '../shared/icons.js';
import { text } from './text.js';

/** In sheet units, in the order of `text.sizeNames`. */
export const BRUSH_WIDTHS = [3, 8, 18, 40] as const;

const BRUSH = 'M20 4c-3 0-8 6-10 9l2 2c3-2 8-8 8-11ZM9 15c-4-1-3 4-6 5 4 1 8 0 7-4';
const ERASER = 'M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7';

type Choose = (changes: Partial<Brush>) => void;

const choice = (name: string, isChosen: boolean, choose: () => void, picture?: TemplateResult) =>
  html`<button aria-label=${name} title=${name} aria-pressed=${isChosen} @click=${choose}>
    ${picture}
  </button>`;

/** A dot that grows with the brush, though not to scale. */
const dot = (width: number) =>
  html`<svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r=${Math.sqrt(width) * 1.9} />
  </svg>`;

export const brushButtons = (brush: Brush, choose: Choose): TemplateResult =>
  html`<div role="group" aria-label=${text.tools}>
      ${choice(text.brush, !brush.erase, () => choose({ erase: false }), icon(BRUSH))}
      ${choice(text.eraser, brush.erase, () => choose({ erase: !brush.erase }), icon(ERASER))}
    </div>
    <div class="sizes" role="group" aria-label=${text.sizes}>
      ${BRUSH_WIDTHS.map((width, index) =>
        choice(text.sizeNames[index]!, width === brush.width, () => choose({ width }), dot(width)),
      )}
    </div>`;

/** `fillPalette` gives the rectangles their colors. */
export const palette = (colors: string[], brush: Brush, choose: Choose): TemplateResult =>
  html`<div class="palette" part="palette" role="group" aria-label=${text.colors}>
    ${colors.map((color) =>
      choice(color, color === brush.color, () => choose({ color, erase: false })),
    )}
  </div>`;

/** Apart from the template, since a strict content security policy refuses style attributes. */
export function fillPalette(root: ParentNode): void {
  for (const button of root.querySelectorAll<HTMLElement>('.palette button')) {
    button.style.setProperty('--_color', button.title);
  }
}

export const saveButton = (format: string, save: () => unknown): TemplateResult =>
  html`<button class="save" aria-label="${text.save} ${format}" @click=${save}>
    ${icon(SAVE)}${format}
  </button>`;

/** The way to save where a download may have been dropped. */
export const copyBox = (svgText: string): TemplateResult =>
  html`<label class="notice">
    ${text.copyInstead}
    <textarea
      readonly
      .value=${svgText}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
    ></textarea>
  </label>`;
