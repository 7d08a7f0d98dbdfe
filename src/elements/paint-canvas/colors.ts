import { looksLikeColor } from '../../model/paint/stroke.js';
import type { Setting } from '../shared/settings.js';

/** Keywords, since a color's text is also its button's name. */
export const DEFAULT_COLORS =
  'black slategray saddlebrown crimson darkorange gold limegreen forestgreen deepskyblue royalblue darkviolet hotpink';

/** Whether text is a color by itself: one that depends on the page would be lost in a saved file. */
export const isColor = (text: string): boolean =>
  looksLikeColor(text) &&
  !/current|var\(|env\(|attr\(|light-dark/i.test(text) &&
  // Unlike `color`, a shadow's last part cannot be `inherit` or the like.
  CSS.supports('box-shadow', `0 0 0 0 ${text}`) &&
  CSS.supports('color', text);

/** Splits at spaces and commas, except within parentheses: `red rgb(0 0 255)` is two colors. */
export function splitColors(list: string): string[] {
  const colors = [''];
  let depth = 0;
  for (const character of list.replace(/\s+/g, ' ')) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (!depth && ' ,'.includes(character)) colors.push('');
    else colors[colors.length - 1] += character;
  }
  return [...new Set(colors)].filter(Boolean);
}

export const colorsSetting: Setting<string> = {
  attribute: 'colors',
  fallback: DEFAULT_COLORS,
  expected: 'a space-separated list of CSS colors',
  parse(list) {
    const colors = splitColors(list);
    return colors.length && colors.every(isColor) ? colors.join(' ') : undefined;
  },
};
