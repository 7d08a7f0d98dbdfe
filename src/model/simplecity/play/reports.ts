// What a session says of a city or a move.
import type { Phrase } from '../../../locales/catalog.js';
import { TOOL_NAMES } from '../../../locales/en/simplecity-rules.js';
import { BUILT, MONEY, REPORTS, SHELF } from '../../../locales/en/simplecity.js';
import type { City } from '../city.js';
import type { Edit } from '../moves.js';
import { countMoves } from '../replay.js';
import type { Tool } from '../tools.js';

export const money = (amount: number): Phrase =>
  MONEY[amount < 0 ? 'debt' : 'amount']({ amount: Math.abs(amount) });

export const standingOf = ({ turn, budget, stats }: City): Phrase =>
  REPORTS.standing({
    turn,
    budget: money(budget),
    population: stats.population,
    revenue: money(stats.revenue),
  });

export const editReport = ({ tool, cells }: Edit): Phrase => BUILT[tool]({ count: cells.length });

export const toolReport = (tool: Tool): Phrase => REPORTS.tool({ tool: TOOL_NAMES[tool] });

/** From the text alone, since playing every kept replay would be slow. */
export function describeReplay(replay: string): Phrase {
  const [, size = '', , , , ...moves] = replay.replaceAll(/\.end|\.redo1/g, '').split('.');
  return SHELF.city({ size, count: countMoves(moves.join('')) });
}
