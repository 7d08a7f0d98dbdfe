import { expect } from 'chai';
import { isPointInRectangle } from '../../src/model/geometry.ts';

// prettier-ignore
const LAB_CASES = [
  {
    rectangle: [0, 0, 2, 2],
    inside: [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [-1, 1], [1, -1]],
    outside: [[2, 0], [-2, 0], [0, 2], [0, -2]],
  },
  { rectangle: [-3, 2, 1, 1], inside: [[-3, 2]], outside: [[0, 1]] },
  { rectangle: [0, 0, 4, 2], inside: [[2, 0]], outside: [[0, 2]] },
];

describe('isPointInRectangle', () => {
  for (const { rectangle, ...cases } of LAB_CASES) {
    const [x, y, width, height] = rectangle;
    for (const [where, points] of Object.entries(cases)) {
      for (const point of points) {
        it(`finds (${point}) ${where} the ${width}×${height} rectangle at (${x},${y})`, () => {
          expect(isPointInRectangle(...point, ...rectangle)).to.equal(where === 'inside');
        });
      }
    }
  }

  it('does not round half of an odd size', () => {
    expect(isPointInRectangle(1.5, -1.5, 0, 0, 3, 3)).to.equal(true);
    expect(isPointInRectangle(1.51, 0, 0, 0, 3, 3)).to.equal(false);
  });

  it('answers false, and nothing else, for what is no point or no rectangle', () => {
    expect(isPointInRectangle(NaN, 0, 0, 0, 2, 2)).to.equal(false);
    expect(isPointInRectangle(0, 0, 0, 0, -2, 2)).to.equal(false);
    expect(isPointInRectangle()).to.equal(false);
  });
});
