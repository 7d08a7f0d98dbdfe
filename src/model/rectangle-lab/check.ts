import type { Phrase } from '../../locales/catalog.js';
import { memo } from '../memo.js';
import { withLineFeeds } from '../python/parse.js';
import { readSettings, type GivenSettings } from '../settings.js';
import { isBlankWork, notStarted, type Result } from '../work.js';
import { judge, type Verdict } from './judge.js';
import { LAB_SETTINGS, openingOf } from './settings.js';
import { summarize } from './wording.js';

/** So that no rounding of points can make a program that is nearly right look right. */
const MOST_WITHOUT_PASSING = 0.9;

/** A tag asks at each render, marking for the mark and for the mistake, and both about the starter. */
const verdicts = /* @__PURE__ */ memo<Verdict>(16);

export const verdictOn = (text: string): Verdict => verdicts(text, () => judge(text));

const bare = (text: string) => withLineFeeds(text).trim();

/** Whether there is more than the opening text, which a form or a mail may have trimmed. */
export const isBegun = (text: string, starter?: string): boolean =>
  !isBlankWork(text) && bare(text) !== bare(openingOf(starter));

/** Part of the credit is earned only by doing better than the starter. */
export function resultOf(text: string, starter?: string): Result {
  if (!isBegun(text, starter)) return notStarted();
  const { fault, credit } = verdictOn(text);
  if (!fault) return { status: 'passed', score: 1 };
  const given = verdictOn(openingOf(starter)).credit;
  const gain = credit > given ? (credit - given) / (1 - given) : 0;
  return { status: 'in-progress', score: Math.floor(100 * MOST_WITHOUT_PASSING * gain) / 100 };
}

const starterIn = (settings: GivenSettings) => readSettings(LAB_SETTINGS, settings).starter;

/** Any text is a program, so a broken one is a result too. */
export const checkProgram = (settings: GivenSettings, work: string): Result =>
  resultOf(work, starterIn(settings));

/** A short phrase that is equal for programs that fail alike. None for one that passes or is not begun. */
export function firstFault(settings: GivenSettings, work: string): Phrase | undefined {
  const fault = isBegun(work, starterIn(settings)) ? verdictOn(work).fault : undefined;
  return fault && summarize(fault);
}
