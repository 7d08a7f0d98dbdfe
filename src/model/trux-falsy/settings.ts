import { TARGETS } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../expression/index.js';
import { textSetting, type Setting } from '../settings.js';

export const SYNTAXES: readonly Syntax[] = ['python', 'c'];

export const isSyntax = (text: unknown): text is Syntax => SYNTAXES.includes(text as Syntax);

const syntax: Setting<Syntax> = {
  attribute: 'syntax',
  fallback: 'python',
  expected: TARGETS.syntaxes,
  parse: (given) => [given.trim().toLowerCase()].find(isSyntax),
};

export const TRUX_SETTINGS = { syntax, target: textSetting('target') };
