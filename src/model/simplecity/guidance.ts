import type { Category } from './buildings.js';
import { isSwinging } from './diagnosis.js';
import type { History } from './history.js';
import { nextPopulation } from './moves.js';
import { cheapestRecovery, isHopeless, type Recovery } from './recovery.js';

/** A category to build next, or another thing to do or know. */
export type Hint = Category | 'home-by-health' | 'clear-gold' | 'wait' | 'collect' | 'swing';

export interface Guidance {
  readonly hint?: Hint;
  /** Set when the city can never earn again. */
  readonly deadEnd?: Recovery;
}

/** What a player most needs to hear about the present city. */
export function guide(history: History): Guidance {
  const { city, challenge, start } = history;
  const recovery = cheapestRecovery(city, challenge.allowed);
  if (recovery && isHopeless(city, recovery)) return { deadEnd: recovery };
  if (isSwinging(city)) return { hint: 'swing' };
  const hasHealthReady =
    recovery?.missing[0] === 'residential' && !recovery.missing.includes('health');
  if (hasHealthReady) return { hint: 'home-by-health' };
  if (recovery)
    return { hint: recovery.missing[0] ?? (nextPopulation(city) ? 'wait' : 'clear-gold') };
  const isFirstIncome =
    start.stats.revenue === 0 &&
    history.records.findIndex(({ revenue }) => revenue > 0) === city.turn - start.turn;
  return isFirstIncome ? { hint: 'collect' } : {};
}
