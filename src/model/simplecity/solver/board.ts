import { clamp, type Point } from '../../geometry.js';
import type { City } from '../city.js';
import { earnings, populationChange } from '../formulas.js';
import {
  appealIn,
  capacityIn,
  codeIn,
  COSTS,
  addToWord,
  growthOf,
  capacityOf,
  INFLUENCES,
  IS_HOME,
  MINE_STRENGTHS,
  nearbyMineStrengthIn,
} from './cells.js';
import {
  blankFigures,
  BUDGET,
  FIRST_COUNT,
  GROWTH_RATE,
  MAX_POPULATION,
  POPULATION,
  REVENUE,
  TURN,
  type Figures,
} from './figures.js';
import type { Meter } from './meter.js';

/** Once the work is spent, a wait is played for only so many turns, and the rest is guessed. */
const OVERTIME_TURNS = 64;
const WORK = { place: 25, turn: 30, home: 15, copy: 200, copiedCell: 0.25 };

/**
 * A city that changes in place, where an edit touches five cells and `City` would survey them all.
 * Cells are numbered on a grid with an empty rim, so that each has four neighbors.
 */
export class Board {
  readonly width: number;
  turn: number;
  budget: number;
  population = 0;
  maxPopulation = 0;
  /** The growth rate if nobody lived here. */
  health = 0;
  mineStrength = 0;
  homeCount = 0;
  readonly words: Uint16Array;
  /** The cell of each home, in no order. `#people` runs alongside it. */
  readonly homes: Int32Array;
  readonly #people: Float64Array;
  /** For each cell with a home, its place in `homes`. */
  readonly #places: Uint16Array;
  readonly #counts = new Int32Array(COSTS.length);
  readonly #figures = blankFigures();
  readonly #meter: Meter;
  /** No cell outside these has been edited, so a copy can leave the rest of a big city alone. */
  #firstEdited = 0;
  #lastEdited = 0;

  constructor(city: City, meter: Meter) {
    const { size } = city;
    this.width = size + 2;
    this.turn = city.turn;
    this.budget = city.budget;
    this.words = new Uint16Array(this.width ** 2);
    this.#places = new Uint16Array(this.width ** 2);
    this.homes = new Int32Array(size ** 2);
    this.#people = new Float64Array(size ** 2);
    this.#meter = meter;
    for (let x = 0; x < size; x++) {
      for (let y = 0; y < size; y++) {
        const kind = city.kindAt({ x, y });
        if (kind) this.place(this.cellAt({ x, y }), kind.code, city.peopleAt({ x, y }));
      }
    }
    [this.#firstEdited, this.#lastEdited] = [this.words.length, 0];
  }

  cellAt({ x, y }: Point): number {
    return (x + 1) * this.width + y + 1;
  }

  pointOf(cell: number): Point {
    return { x: Math.floor(cell / this.width) - 1, y: (cell % this.width) - 1 };
  }

  codeAt(cell: number): number {
    return codeIn(this.words[cell]!);
  }

  peopleAt(cell: number): number {
    return IS_HOME[this.codeAt(cell)] ? this.#people[this.#places[cell]!]! : 0;
  }

  /** The two must have been made from the same city. */
  copy(other: Board): void {
    const first = Math.max(0, Math.min(this.#firstEdited, other.#firstEdited) - this.width);
    const last = Math.max(this.#lastEdited, other.#lastEdited) + this.width;
    this.words.set(other.words.subarray(first, last + 1), first);
    for (let home = 0; home < other.homeCount; home++) {
      this.#places[(this.homes[home] = other.homes[home]!)] = home;
      this.#people[home] = other.#people[home]!;
    }
    for (let code = 0; code < COSTS.length; code++) this.#counts[code] = other.#counts[code]!;
    this.turn = other.turn;
    this.budget = other.budget;
    this.population = other.population;
    this.maxPopulation = other.maxPopulation;
    this.health = other.health;
    this.mineStrength = other.mineStrength;
    this.homeCount = other.homeCount;
    this.#firstEdited = other.#firstEdited;
    this.#lastEdited = other.#lastEdited;
    this.#meter.done +=
      WORK.copy + WORK.copiedCell * Math.max(0, last - first) + 3 * this.homeCount;
  }

  /** Puts a building, or nothing, in place of what is there. Paying is the caller's business. */
  place(cell: number, code: number, people = 0): void {
    const old = this.codeAt(cell);
    if (IS_HOME[old]) this.#dropHome(cell);
    if (IS_HOME[code]) this.#addHome(cell, people);
    this.#counts[old]!--;
    this.#counts[code]!++;
    this.mineStrength += MINE_STRENGTHS[code]! - MINE_STRENGTHS[old]!;
    const influence = INFLUENCES[code]! - INFLUENCES[old]!;
    const { words, width } = this;
    const change =
      addToWord(words, cell, code - old) +
      addToWord(words, cell - 1, influence) +
      addToWord(words, cell + 1, influence) +
      addToWord(words, cell - width, influence) +
      addToWord(words, cell + width, influence);
    this.health += growthOf(change);
    this.maxPopulation += capacityOf(change);
    if (cell < this.#firstEdited) this.#firstEdited = cell;
    if (cell > this.#lastEdited) this.#lastEdited = cell;
    this.#meter.done += WORK.place;
  }

  /** Ends one turn, and then more until it is `lastTurn` or the budget has reached `savings`. */
  wait(lastTurn: number, savings = Infinity): void {
    const overtime = this.turn + OVERTIME_TURNS;
    do {
      const before = this.budget;
      const isSettled = !this.#endTurn() || (this.turn > overtime && this.#meter.isSpent);
      if (!isSettled || this.budget >= savings) continue;
      // Nobody moved, so every turn from here on is the same.
      const revenue = this.budget - before;
      const turnsToSave = revenue ? Math.ceil((savings - this.budget) / revenue) : Infinity;
      const turns = Math.min(lastTurn - this.turn, turnsToSave);
      this.turn += turns;
      this.budget = Math.min(this.budget + turns * revenue, Number.MAX_SAFE_INTEGER);
    } while (this.turn < lastTurn && this.budget < savings);
  }

  /** The same array each time. A caller that knows the revenue saves a pass over the homes. */
  figures(revenue = this.#revenue()): Figures {
    const figures = this.#figures;
    figures[TURN] = this.turn;
    figures[BUDGET] = this.budget;
    figures[REVENUE] = revenue;
    figures[POPULATION] = this.population;
    figures[MAX_POPULATION] = this.maxPopulation;
    figures[GROWTH_RATE] = this.health - this.population;
    for (let code = 1; code < COSTS.length; code++) {
      figures[FIRST_COUNT + code - 1] = this.#counts[code]!;
    }
    return figures;
  }

  #revenue(): number {
    let revenue = earnings(this.mineStrength, this.population, 0);
    for (let home = 0; home < this.homeCount; home++) {
      const strength = nearbyMineStrengthIn(this.words[this.homes[home]!]!);
      revenue += earnings(strength, 0, this.#people[home]!);
    }
    this.#meter.done += 2 * this.homeCount;
    return revenue;
  }

  /** Gives whether anyone moved. */
  #endTurn(): boolean {
    const growthRate = this.health - this.population;
    this.budget = Math.min(this.budget + this.#revenue(), Number.MAX_SAFE_INTEGER);
    this.turn++;
    let population = 0;
    let hasMoved = false;
    for (let home = 0; home < this.homeCount; home++) {
      const before = this.#people[home]!;
      const after = peopleNextTurn(this.words[this.homes[home]!]!, before, growthRate);
      population += this.#people[home] = after;
      if (after !== before) hasMoved = true;
    }
    this.population = population;
    this.#meter.done += WORK.turn + WORK.home * this.homeCount;
    return hasMoved;
  }

  #addHome(cell: number, people: number): void {
    const place = this.homeCount++;
    this.homes[place] = cell;
    this.#places[cell] = place;
    this.#people[place] = people;
    this.population += people;
  }

  #dropHome(cell: number): void {
    const place = this.#places[cell]!;
    const last = --this.homeCount;
    this.population -= this.#people[place]!;
    this.#people[place] = this.#people[last]!;
    this.#places[(this.homes[place] = this.homes[last]!)] = place;
  }
}

export function peopleNextTurn(word: number, people: number, growthRate: number): number {
  const capacity = capacityIn(word);
  const change = populationChange(growthRate, appealIn(word), capacity - people);
  return clamp(people + change, 0, capacity);
}
