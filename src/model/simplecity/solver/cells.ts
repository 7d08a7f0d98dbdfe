// A cell in 16 bits: its building's code, and then four sums over its neighbors.
import { KINDS, kindOfCode, type BuildingKind } from '../buildings.js';
import { capacity, growthAdded } from '../formulas.js';

export const EMPTY = 0;
const [HEALTH, HOMES, GOLD_MINES, MINE_STRENGTH] = [3, 6, 9, 12];

export const codeIn = (word: number): number => word & 7;
export const appealIn = (word: number): number =>
  ((word >> HEALTH) & 7) - ((word >> GOLD_MINES) & 7);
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

export const growthIn = (word: number): number => GROWTH[word & LOW_BITS]!;
export const capacityIn = (word: number): number => CAPACITY[word & LOW_BITS]!;
