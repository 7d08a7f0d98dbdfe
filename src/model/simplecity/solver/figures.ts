import { goalFigures } from '../challenge.js';
import { City } from '../city.js';

/** The figures that a goal can name, in the order of `FIGURE_NAMES`. */
export type Figures = Float64Array;

export const FIGURE_NAMES = Object.keys(goalFigures(City.create(1)));

export const TURN = FIGURE_NAMES.indexOf('turn');
export const BUDGET = FIGURE_NAMES.indexOf('budget');
export const REVENUE = FIGURE_NAMES.indexOf('revenue');
export const POPULATION = FIGURE_NAMES.indexOf('population');
export const MAX_POPULATION = FIGURE_NAMES.indexOf('max_population');
export const GROWTH_RATE = FIGURE_NAMES.indexOf('growth_rate');
/** The other buildings' counts follow it, by code. */
export const FIRST_COUNT = FIGURE_NAMES.indexOf('clinics');

export const blankFigures = (): Figures => new Float64Array(FIGURE_NAMES.length);
