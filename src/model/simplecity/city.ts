import { RULES, SAVES, TOOL_NAMES } from '../../locales/en/simplecity-rules.js';
import { clamp, type Point } from '../geometry.js';
import { clip, type Problem } from '../problem.js';
import {
  isBuildingType,
  kindOf,
  kindOfCode,
  type BuildingKind,
  type BuildingType,
  type Category,
} from './buildings.js';
import { RuleError, SaveFileError } from './errors.js';
import { capacity, earnings, growthAdded, populationChange } from './formulas.js';
import { indexOf, isOnGrid, MAX_SIZE, neighborsOf } from './grid.js';
import { surveyLayout, type Layout } from './layout.js';
import { readSave, writeSave, type CityState } from './save-file.js';

const STARTING_BUDGET = 150;

export interface Stats {
  readonly revenue: number;
  readonly population: number;
  readonly maxPopulation: number;
  /** Ignores the floor of 0, as the desktop game's figure does. */
  readonly populationChange: number;
  readonly growthRate: number;
}

/** A building, with its share of each of the city's figures. */
export interface Building extends Stats {
  readonly type: BuildingType;
  readonly category: Category;
}

/** @internal What stands beside a cell: three counts, and the people living there. */
export interface Surroundings {
  readonly health: number;
  readonly homes: number;
  readonly goldMines: number;
  readonly people: number;
}

const NO_STATS: Stats = {
  revenue: 0,
  population: 0,
  maxPopulation: 0,
  populationChange: 0,
  growthRate: 0,
};

const coordinatesOf = ({ x, y }: Point) => ({ x: `${x}`, y: `${y}` });

const holdExact = (value: number) => Math.min(value, Number.MAX_SAFE_INTEGER);

/** A city at one moment. It never changes: a move returns a new one. */
export class City {
  readonly size: number;
  readonly budget: number;
  readonly turn: number;
  readonly #codes: Uint8Array;
  readonly #people: Float64Array;
  #knownLayout?: Layout;
  #knownStats?: Stats;

  private constructor({ size, budget, turn, codes, people }: CityState, layout?: Layout) {
    this.size = size;
    this.budget = budget;
    this.turn = turn;
    this.#codes = codes;
    this.#people = people;
    this.#knownLayout = layout;
    Object.freeze(this);
  }

  /** An empty city on turn 1. */
  static create(size: number): City {
    if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) {
      throw new RuleError(RULES.size({ max: MAX_SIZE, size: `${size}` }));
    }
    const [codes, people] = [new Uint8Array(size * size), new Float64Array(size * size)];
    return new City({ size, budget: STARTING_BUDGET, turn: 1, codes, people });
  }

  /** Opens a save file, given as text or as its bytes. Throws SaveFileError. */
  static parse(save: string | Uint8Array): City {
    const { fullestHomeLine, ...state } = readSave(save);
    const city = new City(state);
    if (!Object.values(city.stats).every(Number.isSafeInteger)) {
      throw new SaveFileError(SAVES.overpopulated, fullestHomeLine);
    }
    return city;
  }

  serialize(): string {
    return writeSave(this.#state);
  }

  get stats(): Stats {
    return (this.#knownStats ??= this.#sumStats());
  }

  at(x: number, y: number): Building | undefined {
    const kind = this.kindAt({ x, y });
    return (
      kind && {
        type: kind.type,
        category: kind.category,
        ...NO_STATS,
        ...this.#share(kind, { x, y }),
      }
    );
  }

  canConstruct(type: BuildingType, x: number, y: number): boolean {
    return !this.#objectionTo(type, { x, y }, this.budget);
  }

  /** Throws RuleError if the cell is taken or the budget is short. */
  construct(type: BuildingType, x: number, y: number): City {
    return this.constructAll(type, [{ x, y }]);
  }

  /** Throws RuleError if the cell is empty. */
  demolish(x: number, y: number): City {
    return this.demolishAll([{ x, y }]);
  }

  nextTurn(): City {
    const { revenue, growthRate } = this.stats;
    const { homes, capacities, appeals } = this.#layout;
    const before = this.#people;
    const people = new Float64Array(before.length);
    for (let home = 0; home < homes.length; home++) {
      const population = before[homes[home]!]!;
      const change = populationChange(growthRate, appeals[home]!, capacities[home]! - population);
      people[homes[home]!] = clamp(population + change, 0, capacities[home]!);
    }
    const [turn, budget] = [holdExact(this.turn + 1), holdExact(this.budget + revenue)];
    return new City({ size: this.size, budget, turn, codes: this.#codes, people }, this.#layout);
  }

  /** @internal Builds on every cell or, if one is refused, on none. */
  constructAll(type: BuildingType, cells: readonly Point[]): City {
    const codes = this.#codes.slice();
    let { budget } = this;
    for (const cell of cells) {
      const objection = this.#objectionTo(type, cell, budget, codes);
      if (objection) throw new RuleError(objection);
      codes[indexOf(this.size, cell)] = kindOf(type).code;
      budget -= kindOf(type).cost;
    }
    return new City({ ...this.#state, codes, budget });
  }

  /** @internal */
  demolishAll(cells: readonly Point[]): City {
    const [codes, people] = [this.#codes.slice(), this.#people.slice()];
    for (const cell of cells) {
      const index = indexOf(this.size, cell);
      if (!isOnGrid(this.size, cell) || !codes[index]) {
        throw new RuleError(RULES.empty(coordinatesOf(cell)));
      }
      codes[index] = people[index] = 0;
    }
    return new City({ ...this.#state, codes, people });
  }

  /** @internal */
  kindAt(cell: Point): BuildingKind | undefined {
    return isOnGrid(this.size, cell)
      ? kindOfCode(this.#codes[indexOf(this.size, cell)]!)
      : undefined;
  }

  /** @internal The cell must be on the grid. */
  peopleAt(cell: Point): number {
    return this.#people[indexOf(this.size, cell)]!;
  }

  /** @internal */
  count(type: BuildingType): number {
    return this.#layout.counts[kindOf(type).code]!;
  }

  /** @internal */
  surroundings(cell: Point): Surroundings {
    const around = { health: 0, homes: 0, goldMines: 0, people: 0 };
    for (const neighbor of neighborsOf(this.size, cell)) {
      const kind = this.kindAt(neighbor);
      if (kind?.category === 'health') around.health++;
      if (kind?.category === 'residential') around.homes++;
      if (kind?.type === 'gold-mine') around.goldMines++;
      around.people += this.peopleAt(neighbor);
    }
    return around;
  }

  get #state(): CityState {
    return {
      size: this.size,
      budget: this.budget,
      turn: this.turn,
      codes: this.#codes,
      people: this.#people,
    };
  }

  get #layout(): Layout {
    return (this.#knownLayout ??= surveyLayout(this.size, this.#codes));
  }

  #objectionTo(
    type: BuildingType,
    cell: Point,
    budget: number,
    codes = this.#codes,
  ): Problem | undefined {
    if (!isBuildingType(type)) return RULES.unknownType({ type: clip(String(type)) });
    if (!isOnGrid(this.size, cell)) return RULES.offGrid(coordinatesOf(cell));
    if (codes[indexOf(this.size, cell)]) return RULES.occupied(coordinatesOf(cell));
    const { cost } = kindOf(type);
    return budget < cost ? RULES.tooDear({ building: TOOL_NAMES[type], cost }) : undefined;
  }

  #share({ category, strength }: BuildingKind, cell: Point): Partial<Stats> {
    const around = this.surroundings(cell);
    if (category === 'health') return { growthRate: growthAdded(strength, around.health) };
    if (category === 'revenue') {
      return { revenue: earnings(strength, this.stats.population, around.people) };
    }
    const population = this.peopleAt(cell);
    const maxPopulation = capacity(strength, around.homes);
    const appeal = around.health - around.goldMines;
    return {
      population,
      maxPopulation,
      populationChange: populationChange(this.stats.growthRate, appeal, maxPopulation - population),
      // A bare minus would give an empty home -0.
      growthRate: 0 - population,
    };
  }

  /** The sum of every building's share, in two passes over the homes alone. */
  #sumStats(): Stats {
    const { homes, capacities, appeals, nearbyMineStrengths, mineStrength, health, maxPopulation } =
      this.#layout;
    const people = this.#people;
    let population = 0;
    let revenue = 0;
    for (let home = 0; home < homes.length; home++) {
      population += people[homes[home]!]!;
      revenue += people[homes[home]!]! * (mineStrength + nearbyMineStrengths[home]!);
    }
    const growthRate = health - population;
    let change = 0;
    for (let home = 0; home < homes.length; home++) {
      change += populationChange(
        growthRate,
        appeals[home]!,
        capacities[home]! - people[homes[home]!]!,
      );
    }
    return Object.freeze({
      revenue,
      population,
      maxPopulation,
      populationChange: change,
      growthRate,
    });
  }
}
