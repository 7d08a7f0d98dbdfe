import { TARGETS } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../expression/index.js';
import { flagSetting, textSetting, type Setting } from '../settings.js';
import { levelsIn } from './level-list.js';

export const SYNTAXES: readonly Syntax[] = ['python', 'c'];

export const isSyntax = (text: unknown): text is Syntax => SYNTAXES.includes(text as Syntax);

const syntax: Setting<Syntax> = {
  attribute: 'syntax',
  fallback: 'python',
  expected: TARGETS.syntaxes,
  parse: (given) => [given.trim().toLowerCase()].find(isSyntax),
};

const levels: Setting<string | undefined> = {
  attribute: 'levels',
  fallback: undefined,
  expected: TARGETS.levels,
  parse: (list) => levelsIn(list) && list,
};

export const TRUX_SETTINGS = {
  syntax,
  lockSyntax: flagSetting('lock-syntax'),
  target: textSetting('target'),
  levels,
  puzzles: { ...textSetting('puzzles'), isJson: true },
  src: textSetting('src'),
};
