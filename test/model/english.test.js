import { expect } from 'chai';
import fc from 'fast-check';
import { catalog } from '../../src/locales/catalog.ts';
import { inEnglish } from '../../src/locales/english.ts';

describe('English, which does without Intl where it can', () => {
  const numbers = fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.maxSafeInteger(), fc.double());

  it('writes each number as Intl does, but for a minus zero', () => {
    const { format } = new Intl.NumberFormat('en');
    const isSame = (value) => inEnglish(value) === format(value === 0 ? 0 : value);
    fc.assert(fc.property(numbers, isSame), { seed: 1, numRuns: 2000 });
  });

  it('writes a list of any length as Intl does', () => {
    const lists = new Intl.ListFormat('en');
    const isSame = (items) => inEnglish(items) === lists.format(items);
    fc.assert(fc.property(fc.array(fc.string(), { maxLength: 4 }), isSame), { seed: 1 });
  });

  it('has the singular for one alone', () => {
    const { cars } = catalog('test', { cars: { one: '{count} car', other: '{count} cars' } });
    expect([0, 1, 1.5, 1001].map((count) => inEnglish(cars({ count })))).to.deep.equal([
      '0 cars',
      '1 car',
      '1.5 cars',
      '1,001 cars',
    ]);
  });
});
