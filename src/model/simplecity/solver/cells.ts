// A cell in 16 bits: its building's code, and then four sums over its neighbors.
import { KINDS, kindOfCode, type BuildingKind } from '../buildings.js';
import { capacity, growthAdded } from '../formulas.js';

export const EMPTY = 0;
const [HEALTH, HOMES, GOLD_MINES, MINE_STRENGTH] = [3, 6, 9, 12];

export const codeIn = (word: number): number => word & 7;
const healthIn = (word: number): number => (word >> HEALTH) & 7;
const homesIn = (word: number): number => (word >> HOMES) & 7;
export const appealIn = (word: number): number => healthIn(word) - ((word >> GOLD_MINES) & 7);
export const nearbyMineStrengthIn = (word: number): number => word >> MINE_STRENGTH;

const byCode = (figure: (kind: BuildingKind) => number | boolean): Int32Array =>
  Int32Array.from([0, ...KINDS.map((kind) => Number(figure(kind)))]);

export const COSTS = byCode((kind) => kind.cost);
export const IS_HOME = byCode((kind) => kind.category === 'residential');
export const MINE_STRENGTHS = byCode((kind) => kind.category === 'revenue' && kind.strength);

/** What a building adds to the word of each neighbor. */
export const INFLUENCES = byCode(
  ({ type, category, code }) =>
    (Number(category === 'health') << HEALTH) +
    (IS_HOME[code]! << HOMES) +
    (Number(type === 'gold-mine') << GOLD_MINES) +
    (MINE_STRENGTHS[code]! << MINE_STRENGTH),
);

/** The bits of a word on which its growth and its capacity depend. */
const LOW_BITS = (1 << GOLD_MINES) - 1;

const tabulate = (category: string, formula: typeof capacity, field: number): Int32Array =>
  Int32Array.from({ length: LOW_BITS + 1 }, (_, word) => {
    const kind = kindOfCode(codeIn(word));
    return kind?.category === category ? formula(kind.strength, (word >> field) & 7) : 0;
  });

const GROWTH = tabulate('health', growthAdded, HEALTH);
const CAPACITY = tabulate('residential', capacity, HOMES);

export const capacityIn = (word: number): number => CAPACITY[word & LOW_BITS]!;

/** Growth in the high half and capacity in the low, so that one sum follows both. It is the hottest path. */
const BOTH = GROWTH.map((growth, word) => (growth << 16) + CAPACITY[word]!);

/** Gives the change in growth and capacity together. Those of five cells may be added up. */
export function addToWord(words: Uint16Array, cell: number, amount: number): number {
  const before = words[cell]!;
  words[cell] = before + amount;
  return BOTH[(before + amount) & LOW_BITS]! - BOTH[before & LOW_BITS]!;
}

export const capacityOf = (change: number): number => (change << 16) >> 16;
export const growthOf = (change: number): number => (change - capacityOf(change)) >> 16;

/** A rule of thumb for how well a building, or a removal, would suit a cell. */
export function promiseOf(word: number, code: number): number {
  const isFree = codeIn(word) === EMPTY;
  if (code === EMPTY) return Number(!isFree);
  const space = isFree ? 8 : 0;
  if (IS_HOME[code]) return space + 2 * appealIn(word) + homesIn(word);
  return MINE_STRENGTHS[code] ? space : space + 2 * homesIn(word) - healthIn(word);
}
