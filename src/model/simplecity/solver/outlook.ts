import { clamp } from '../../geometry.js';
import { peopleNextTurn, type Board } from './board.js';
import { appealIn, capacityIn, codeIn, IS_HOME, nearbyMineStrengthIn } from './cells.js';
import { BUDGET, GROWTH_RATE, POPULATION, REVENUE, TURN, type Figures } from './figures.js';

/** Past this many turns, a city is taken to have settled. */
const SETTLING_TURNS = 8;
/** What a person is worth beyond today's mines. It leads a first home to a first clinic. */
const PROMISE = 0.25;

/**
 * Estimates a board's future in a time that does not grow with the city. It keeps sums over the
 * homes, taken at one growth rate, and corrects them for what the rate has become since.
 */
export class Outlook {
  /** The discounted revenue to come, as of the last `foresee`. */
  income = 0;
  nextPopulation = 0;
  revenue = 0;
  readonly #board: Board;
  #growthRate = 0;
  #nearbyEarnings = 0;
  #nextPeople = 0;
  #nextNearbyEarnings = 0;
  /** The appeal of the homes that would not be emptied or filled, and so would follow the rate. */
  #appeal = 0;
  /** How many people the homes can keep while the growth rate is positive. */
  #room = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Takes the sums anew, at the present growth rate. */
  refresh(): void {
    const board = this.#board;
    this.#growthRate = board.health - board.population;
    this.#nearbyEarnings = this.#nextPeople = this.#nextNearbyEarnings = 0;
    this.#appeal = this.#room = 0;
    for (let home = 0; home < board.homeCount; home++) this.#tally(board.homes[home]!, 1);
  }

  /** Edits the board. */
  place(cell: number, code: number, people: number): void {
    this.#tallyAround(cell, -1);
    this.#board.place(cell, code, people);
    this.#tallyAround(cell, 1);
  }

  /** The figures after so many turns without a move: exact for none. `patience` is the discount. */
  foresee(turns: number, patience: number): Figures {
    const { health, mineStrength, population: now, maxPopulation } = this.#board;
    let revenue = now * mineStrength + this.#nearbyEarnings;
    const figures = this.#board.figures(revenue);
    const earningsEach = mineStrength + this.#nextNearbyEarnings / (this.#nextPeople || 1);
    const correction = (this.#appeal * (health - now - this.#growthRate)) / 10;
    const room = Math.min(Math.max(this.#room, this.#nextPeople), maxPopulation);
    let population = clamp(this.#nextPeople + correction, 0, room);
    let { budget } = this.#board;
    let discount = 1;
    this.income = 0;
    this.nextPopulation = population;
    this.revenue = revenue;
    for (let turn = 1; turns > 0 && turn <= SETTLING_TURNS; turn++) {
      budget += revenue;
      this.income += (revenue + PROMISE * population) * (discount *= patience);
      revenue = population * earningsEach;
      if (turn === Math.min(turns, SETTLING_TURNS)) {
        figures[TURN]! += turns;
        figures[BUDGET] = budget + revenue * (turns - turn);
        figures[REVENUE] = revenue;
        figures[POPULATION] = population;
        figures[GROWTH_RATE] = health - population;
      }
      // Any faster, and the homes would overshoot and swing, which sums cannot follow.
      const pace = clamp(this.#appeal / 10, population > health ? 0.5 : 0, 1);
      population = Math.min(population + (health - population) * pace, room);
    }
    return figures;
  }

  #tallyAround(cell: number, sign: number): void {
    const { width } = this.#board;
    this.#tally(cell, sign);
    this.#tally(cell - 1, sign);
    this.#tally(cell + 1, sign);
    this.#tally(cell - width, sign);
    this.#tally(cell + width, sign);
  }

  #tally(cell: number, sign: number): void {
    const word = this.#board.words[cell]!;
    if (!IS_HOME[codeIn(word)]) return;
    const people = this.#board.peopleAt(cell);
    const next = peopleNextTurn(word, people, this.#growthRate);
    const appeal = appealIn(word);
    const capacity = capacityIn(word);
    this.#nearbyEarnings += sign * people * nearbyMineStrengthIn(word);
    this.#nextPeople += sign * next;
    this.#nextNearbyEarnings += sign * next * nearbyMineStrengthIn(word);
    if (next < capacity && (next > 0 || appeal > 0)) this.#appeal += sign * appeal;
    this.#room += sign * (appeal > 0 ? capacity : next);
  }
}
