// What SimpleCity's rules, save files and replays refuse.
import { catalog } from '../catalog.js';

export const TOOL_NAMES = catalog('simplecity.tool', {
  clinic: 'Clinic',
  hospital: 'Hospital',
  'silver-mine': 'Silver Mine',
  'gold-mine': 'Gold Mine',
  house: 'House',
  apartment: 'Apartment',
  remove: 'Remove',
  navigate: 'Navigate',
});

export const RULES = catalog('simplecity.rule', {
  size: 'The size must be a whole number from 1 to {max}, not {size}.',
  unknownType: '"{type}" is not a building type.',
  offGrid: '({x}, {y}) is not a cell of this city.',
  occupied: '({x}, {y}) is already occupied.',
  empty: 'There is nothing to remove at ({x}, {y}).',
  tooDear: '{building} costs ${cost}, which the budget cannot cover.',
  forbidden: 'This challenge does not allow the {building}.',
  stepLimit:
    'This move would make the challenge longer than the {limit} steps that its replay can hold. The play so far is kept.',
});

export const SAVE_FIELDS = catalog('simplecity.save-field', {
  size: 'the size',
  budget: 'the budget',
  turn: 'the turn',
  code: 'the building code',
  population: 'the population',
});

/** Each follows `onLine`. */
export const SAVES = catalog('simplecity.save', {
  onLine: 'Line {line}: {cause}',
  notText: 'this is not a save: it must be text or bytes.',
  tooLarge: 'the file is too large: over 2 MB.',
  empty: 'the file is empty.',
  notSave:
    'this is not a SimpleCity save, which starts with the size on a line of its own, not "{text}".',
  size: 'the size {size} is outside 1 to {max}.',
  noBudget: 'the file ends before the budget.',
  noTurn: 'the file ends before the turn.',
  fraction: '{field} "{text}" is a fraction, and must be a whole number.',
  notNumber: '{field} "{text}" must be one whole number, in plain digits.',
  inexact: '{field} "{text}" is too large to stay exact.',
  grouped: 'unknown building code {code}; only the budget may group its digits.',
  unknownCode: 'unknown building code {code}; codes run from 0 to 6.',
  tooManyCells: 'too many cells: a city of size {size} has {cells}.',
  tooFewCells: 'too few cells: the file ends after {found}, and a city of size {size} has {cells}.',
  noPopulation: 'a home needs its population after the code, as in "{code} 12".',
  negative: 'the population {population} is negative.',
  overpopulated: "this population is too large for the city's figures to stay exact.",
});

export const REPLAYS = catalog('simplecity.replay', {
  notReplay: '"{text}" is not a replay, which starts with "sc1."',
  newer: 'The replay is from a newer version of SimpleCity.',
  cutShort: 'The replay is damaged or cut short: a whole one ends in ".end".',
  tooLong: 'The replay is too long: the limit is {limit} characters.',
  tooManySteps: 'The replay is too long: the limit at this size is {limit} steps.',
  badCity: "The replay's starting city is damaged: {cause}",
  badCell: 'The replay\'s starting city is damaged: "{text}" is not a cell.',
  tooManyCells: "The replay's starting city is damaged: it has too many cells.",
  otherCity: 'The replay starts from another city than this challenge.',
  notEmpty: 'The replay starts from another city than this challenge, which takes an empty one.',
  badMove: 'Move {number} of the replay, "{text}", is not a move.',
  illegalMove: 'Move {number} of the replay is illegal. {cause}',
});

export const TERMS = catalog('simplecity.terms', {
  allow: 'some of {types}',
  goal: 'The goal "{goal}" has an error. {cause}',
  save: 'The setting save has an error. {cause}',
  needsSave:
    'A check fetches nothing. Give the text of the starting city as save, in place of src.',
});
