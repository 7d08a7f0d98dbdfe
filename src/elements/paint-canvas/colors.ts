import { looksLikeColor } from '../../model/paint/stroke.js';

/** Whether text is a color by itself: one that depends on the page would be lost in a saved file. */
export const isColor = (text: string): boolean =>
  looksLikeColor(text) &&
  !/current|var\(|env\(|attr\(|light-dark/i.test(text) &&
  // Unlike `color`, a shadow's last part cannot be `inherit` or the like.
  CSS.supports('box-shadow', `0 0 0 0 ${text}`) &&
  CSS.supports('color', text);
