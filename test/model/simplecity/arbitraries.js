import fc from 'fast-check';
import { City } from '../../../src/model/index.ts';
import { BUILDING_TYPES } from '../../../src/model/simplecity/buildings.ts';

export const check = (property, numRuns = 300) => fc.assert(property, { seed: 2021, numRuns });

const anyCell = (maxPeople) =>
  fc.oneof(
    fc.constantFrom('0', '1', '2', '3', '4'),
    fc.tuple(fc.constantFrom(5, 6), fc.nat(maxPeople)).map((home) => home.join(' ')),
  );

export const anySave = ({
  maxSize = 7,
  maxPeople = 1500,
  budget = fc.integer({ min: -500, max: 5000 }),
} = {}) =>
  fc
    .integer({ min: 1, max: maxSize })
    .chain((size) =>
      fc.tuple(
        fc.constant(size),
        budget,
        fc.integer({ min: 1, max: 99 }),
        fc.array(anyCell(maxPeople), { minLength: size ** 2, maxLength: size ** 2 }),
      ),
    )
    .map((lines) => `${lines.flat().join('\n')}\n`);

export const anyCity = (options) => anySave(options).map(City.parse);

export const anyMove = fc.oneof(
  fc.record({ turns: fc.integer({ min: 1, max: 10 }) }),
  fc.record({
    tool: fc.constantFrom('remove', ...BUILDING_TYPES),
    cells: fc.array(fc.record({ x: fc.nat(6), y: fc.nat(6) }), { minLength: 1, maxLength: 8 }),
  }),
);

export const cellsOf = ({ size }) =>
  Array.from({ length: size ** 2 }, (_, index) => ({
    x: Math.floor(index / size),
    y: index % size,
  }));
