import { KINDS, kindOfCode, type BuildingKind } from './buildings.js';
import { capacity, growthAdded } from './formulas.js';

/** What follows from where the buildings stand, whoever lives there. Turns share one, so it is worked out once. */
export interface Layout {
  /** The cell index of each home. The next three arrays run alongside it. */
  readonly homes: Int32Array;
  readonly capacities: Int16Array;
  readonly appeals: Int8Array;
  /** What each resident earns for the mines next door, on top of `mineStrength`. */
  readonly nearbyMineStrengths: Int8Array;
  readonly mineStrength: number;
  /** The growth rate of the city if nobody lived in it. */
  readonly health: number;
  readonly maxPopulation: number;
  /** The number of cells with each code. */
  readonly counts: Int32Array;
}

const byCode = (figure: (kind: BuildingKind) => number | boolean): Int8Array =>
  Int8Array.from([0, ...KINDS.map((kind) => Number(figure(kind)))]);

const IS_HEALTH = byCode((kind) => kind.category === 'health');
const IS_HOME = byCode((kind) => kind.category === 'residential');
const APPEAL = byCode((kind) => (kind.type === 'gold-mine' ? -1 : kind.category === 'health'));
const MINE_STRENGTH = byCode((kind) => kind.category === 'revenue' && kind.strength);

export function surveyLayout(size: number, codes: Uint8Array): Layout {
  const counts = new Int32Array(KINDS.length + 1);
  for (let index = 0; index < codes.length; index++) counts[codes[index]!]!++;
  const total = (table: Int8Array) =>
    counts.reduce((sum, count, code) => sum + count * table[code]!, 0);

  const sumAround = (table: Int8Array, index: number) =>
    (index % size > 0 ? table[codes[index - 1]!]! : 0) +
    (index % size < size - 1 ? table[codes[index + 1]!]! : 0) +
    (index >= size ? table[codes[index - size]!]! : 0) +
    (index + size < codes.length ? table[codes[index + size]!]! : 0);

  const homes = new Int32Array(total(IS_HOME));
  const capacities = new Int16Array(homes.length);
  const appeals = new Int8Array(homes.length);
  const nearbyMineStrengths = new Int8Array(homes.length);
  let health = 0;
  let maxPopulation = 0;
  for (let index = 0, home = 0; index < codes.length; index++) {
    const kind = kindOfCode(codes[index]!);
    if (kind?.category === 'health') {
      health += growthAdded(kind.strength, sumAround(IS_HEALTH, index));
    } else if (kind?.category === 'residential') {
      homes[home] = index;
      capacities[home] = capacity(kind.strength, sumAround(IS_HOME, index));
      appeals[home] = sumAround(APPEAL, index);
      nearbyMineStrengths[home] = sumAround(MINE_STRENGTH, index);
      maxPopulation += capacities[home]!;
      home++;
    }
  }
  const mineStrength = total(MINE_STRENGTH);
  return {
    homes,
    capacities,
    appeals,
    nearbyMineStrengths,
    mineStrength,
    health,
    maxPopulation,
    counts,
  };
}
