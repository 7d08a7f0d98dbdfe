export type BuildingType =
  'clinic' | 'hospital' | 'silver-mine' | 'gold-mine' | 'house' | 'apartment';
export type Category = 'health' | 'revenue' | 'residential';

export interface BuildingKind {
  readonly type: BuildingType;
  /** Its number in a save file, where 0 is an empty cell. */
  readonly code: number;
  readonly category: Category;
  readonly cost: number;
  /** Growth added, earnings per person or people held, before neighbors count. */
  readonly strength: number;
}

const ROWS = [
  ['clinic', 'health', 50, 60],
  ['hospital', 'health', 500, 360],
  ['silver-mine', 'revenue', 50, 1],
  ['gold-mine', 'revenue', 400, 2],
  ['house', 'residential', 50, 50],
  ['apartment', 'residential', 300, 250],
] as const;

export const KINDS: readonly BuildingKind[] = ROWS.map(([type, category, cost, strength], row) => ({
  type,
  code: row + 1,
  category,
  cost,
  strength,
}));

export const BUILDING_TYPES = KINDS.map((kind) => kind.type);

export const isBuildingType = (value: unknown): value is BuildingType =>
  BUILDING_TYPES.includes(value as BuildingType);

export const kindOf = (type: BuildingType): BuildingKind => KINDS[BUILDING_TYPES.indexOf(type)]!;

const KIND_BY_CODE = [undefined, ...KINDS];

export const kindOfCode = (code: number): BuildingKind | undefined => KIND_BY_CODE[code];
