import type { Phrase } from '../../locales/catalog.js';
import { withLineFeeds } from '../python/parse.js';
import { readSettings, type GivenSettings } from '../settings.js';
import { isBlankWork, notStarted, type Result } from '../work.js';
import { judge, type Verdict } from './judge.js';
import { LAB_SETTINGS, openingOf } from './settings.js';
import { summarize } from './wording.js';

const bare = (text: string) => withLineFeeds(text).trim();

/** Whether there is more than the opening text, which a form or a mail may have trimmed. */
export const isBegun = (text: string, starter?: string): boolean =>
  !isBlankWork(text) && bare(text) !== bare(openingOf(starter));

/** Takes no verdict for a program that is not begun. */
export const resultOf = (verdict?: Verdict): Result =>
  verdict
    ? { status: verdict.fault ? 'in-progress' : 'passed', score: verdict.score }
    : notStarted();

function verdictOn(settings: GivenSettings, work: string): Verdict | undefined {
  const { starter } = readSettings(LAB_SETTINGS, settings);
  return isBegun(work, starter) ? judge(work) : undefined;
}

/** Any text is a program, so a broken one is a result too. */
export const checkProgram = (settings: GivenSettings, work: string): Result =>
  resultOf(verdictOn(settings, work));

/** A short phrase that is equal for programs that fail alike. None for one that passes or is not begun. */
export function firstFault(settings: GivenSettings, work: string): Phrase | undefined {
  const fault = verdictOn(settings, work)?.fault;
  return fault && summarize(fault);
}
