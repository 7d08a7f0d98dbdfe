import { expect } from 'chai';
import fc from 'fast-check';
import { seededRandom } from '../../src/model/random.ts';

const draws = (seed, length) => Array.from({ length }, seededRandom(seed));

describe('seededRandom', () => {
  it('gives the numbers of Mulberry32, on which shared seeds depend', () => {
    expect(draws(1, 3)).to.eql([0.6270739405881613, 0.002735721180215478, 0.5274470399599522]);
  });

  it('stays in [0, 1)', () => {
    const isInRange = (seed) => draws(seed, 50).every((value) => value >= 0 && value < 1);
    fc.assert(fc.property(fc.maxSafeNat(), isInRange), { seed: 1 });
  });

  it('uses the bits of a seed above the 32nd', () => {
    expect(draws(2 ** 32 + 5, 3)).not.to.eql(draws(5, 3));
  });
});
