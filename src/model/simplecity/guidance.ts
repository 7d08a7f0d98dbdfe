import type { Category } from './buildings.js';
import { isSwinging } from './diagnosis.js';
import type { ReadonlyHistory } from './history.js';
import { nextPopulation } from './moves.js';
import { cheapestRecovery, isHopeless, type Recovery } from './recovery.js';

/** A category to build next, or another thing to do or know. */
export type Hint = Category | 'home-by-health' | 'clear-gold' | 'wait' | 'collect' | 'swing';

export interface Guidance {
  readonly hint?: Hint;
  /** Set when the city can never earn again. */
  readonly deadEnd?: Recovery;
}

/** The buildings that the hints name. */
const CHEAP_TYPES = ['house', 'clinic', 'silver-mine'] as const;

/** What a player most needs to hear about the present city. */
export function guide(history: ReadonlyHistory): Guidance {
  const { city, challenge, start } = history;
  const recovery = cheapestRecovery(city, challenge.allowed);
  // A challenge that leaves out what an income needs is about something else.
  if (recovery?.cost === Infinity && !challenge.isFreePlay) return {};
  if (recovery && isHopeless(city, recovery)) return { deadEnd: recovery };
  if (isSwinging(city)) return { hint: 'swing' };
  if (recovery?.missing.length && !CHEAP_TYPES.every((type) => challenge.allowed.includes(type))) {
    return {};
  }
  const hasHealthReady =
    recovery?.missing[0] === 'residential' && !recovery.missing.includes('health');
  if (hasHealthReady) return { hint: 'home-by-health' };
  if (recovery) {
    return { hint: recovery.missing[0] ?? (nextPopulation(city) ? 'wait' : 'clear-gold') };
  }
  const isFirstIncome =
    start.stats.revenue === 0 &&
    history.records.findIndex(({ revenue }) => revenue > 0) === city.turn - start.turn;
  return isFirstIncome ? { hint: 'collect' } : {};
}
