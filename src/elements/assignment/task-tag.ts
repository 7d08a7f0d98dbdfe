import type { Task } from '../../model/check-work.js';
import '../car-click-game/index.js';
import '../paint-canvas/index.js';
import '../point-in-rectangle/index.js';
import type { WidgetElement } from '../shared/widget-element.js';
import '../simplecity/index.js';
import '../trux-falsy/index.js';

/** Every other widget's tag has the widget's name. */
const TAG_NAMES: Partial<Record<string, string>> = { simplecity: 'simplecity-game' };

/** These would let a task share its state with other tags, or take no move. */
const WITHHELD = ['storage-key', 'game', 'review'];

function attributeText(value: unknown): string {
  if (typeof value !== 'object') return `${value as string}`;
  const isFlat = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isFlat ? value.join(' ') : JSON.stringify(value);
}

/** A task's widget, with its settings and this work. Throws WorkError if the widget refuses the work. */
export function createTaskTag(
  { widget, settings = {} }: Task,
  work: string,
  { review = false } = {},
): WidgetElement {
  const tag = document.createElement(TAG_NAMES[widget] ?? widget) as WidgetElement;
  const { observedAttributes } = tag.constructor as typeof WidgetElement;
  for (const [name, value] of Object.entries(settings)) {
    const isGiven = value != null && observedAttributes.includes(name) && !WITHHELD.includes(name);
    if (isGiven) tag.setAttribute(name, attributeText(value));
  }
  tag.toggleAttribute('review', review);
  tag.work = work;
  return tag;
}
