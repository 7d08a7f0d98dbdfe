import { inEnglish } from '../../locales/english.js';

/** The one way in which a tag turns a phrase or a number into its player's words. */
export const say = inEnglish;
