import { TERMS } from '../../locales/en/simplecity-rules.js';
import { readSettings, refuseSetting, type GivenSettings } from '../settings.js';
import { isBlankWork, notStarted, shareDone, submitted, type Result } from '../work.js';
import type { City } from './city.js';
import type { History } from './history.js';
import { readReplay } from './replay.js';
import { CITY_SETTINGS } from './settings.js';
import { Terms } from './terms.js';

/** Play that does not `count` is from a start that is not known to be fair. */
export function resultOf(history: History | undefined, counts = true): Result {
  if (!history?.length) return notStarted();
  if (!history.challenge.goal) return submitted();
  const ending = counts ? history.ending : undefined;
  if (ending && !ending.won) return { status: 'failed', score: 0 };
  return shareDone(ending ? 1 : 0, 1);
}

/** Throws WorkError. */
export const readPlay = (
  terms: Terms,
  work: string,
  objectionTo = (start: City) => terms.objectionTo(start),
): History | undefined =>
  isBlankWork(work) ? undefined : readReplay(work, terms.challenge, objectionTo);

/** Throws WorkError for settings under which no work can be judged. */
export function readTerms(settings: GivenSettings): Terms {
  const terms = new Terms(readSettings(CITY_SETTINGS, settings));
  const { goalProblem, home } = terms;
  if (goalProblem) refuseSetting('goal', goalProblem);
  if (home.state === 'failed') refuseSetting('save', TERMS.save({ cause: home.problem }));
  if (!terms.isKnown) refuseSetting('src', TERMS.needsSave);
  return terms;
}

export const checkCity = (settings: GivenSettings, work: string): Result =>
  resultOf(readPlay(readTerms(settings), work));
