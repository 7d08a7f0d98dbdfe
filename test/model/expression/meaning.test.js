import { expect } from 'chai';
import fc from 'fast-check';
import { compileExpression } from '../../../src/model/expression/index.ts';
import { power } from '../../../src/model/expression/power.ts';

function itHolds(syntax, title, ...sources) {
  it(title, () => {
    for (const source of sources) {
      expect(compileExpression(source, { syntax })({ x: 3, y: 0 }), source).to.equal(true);
    }
  });
}

describe('Python expressions', () => {
  const holds = itHolds.bind(null, 'python');
  holds(
    'divide as Python does',
    '-7 / 2 * 2 == -7',
    '-7 // 2 == -4',
    '-7 % 3 == 2',
    '7 % -3 == -2',
  );
  holds('chain comparisons', '1 < x < 5', 'not 1 < x < 2', 'x == 3 != y');
  holds('take & before ==', 'x & 4 == 0');
  holds('short-circuit', 'y == 0 or 1 / y', 'not (y and 1 / y)', 'not 5 < x < 1 / y');
  holds('give back an operand from and and or', '(y or 7) == 7', '(x and 7) == 7');
  holds('group powers from the right, before a sign', '2 ** 3 ** 2 == 512', '-2 ** 2 == -4');
  holds(
    'round powers as CPython does',
    '10 ** -5 == 1 / 100000',
    '27 ** (1/3) == 3',
    '64 ** (1/3) < 4',
  );
  holds('count truth values as 0 and 1', 'True + True == 2', '(x > 1) * 5 == 5', '~True == -2');
  holds('keep bits past 32', '1 << 40 | 1 == 1099511627777', '-1 >> 400 == -1', '0 << 400 == 0');
  holds('take any number of values in min and max', 'max(1, x, 2,) == 3', 'min(1, y, 2) == 0');
  holds('read a number that touches a word', 'x<1or x>2and 1');
  holds('read pasted symbols', 'x ≤ 3', 'x ≥ 3', 'x ≠ 4', '−x\u00a0==\u202f-3', 'X > Y');
  holds(
    'read characters as what they look like',
    '（x＜５）',
    'x！=9',
    'x ＜＝ ٣',
    'xˆy == 3',
    'xŷ == 3',
    '𝑥 – 1 == 2',
    'х > у',
  );
  holds(
    'ignore invisible characters',
    'x < 5\u200b',
    '\ufeffx <\u2060= 3',
    'x < 1\u00ad0',
    '\u202ax\u202c',
  );
});

describe('C expressions', () => {
  const holds = itHolds.bind(null, 'c');
  holds('divide as C does', '-7 / 2 == -3', '-7 % 3 == -1', '7 % -3 == 1');
  holds('compare 0 or 1 where Python would chain', '1 < x < 2', '!(5 > x > 1)');
  holds('take == before &', '!(x & 4 == 0)');
  holds('short-circuit to 0 or 1', '(x || 1 / y) == 1', '!(y && 1 / y)', '(x && 7) == true');
  holds('read a leading zero as octal', '010 == 8');
  holds('reach both ends of an int', '2147483647 > 0', '-2147483647 - 1 < 0', '-1 << 31 < 0');
});

describe('compileExpression', () => {
  it('judges a result as an if would', () => {
    const test = compileExpression('x / 2');
    expect([test({ x: 0, y: 0 }), test({ x: -1, y: 0 })]).to.deep.equal([false, true]);
  });

  it('takes variables of any name, exact to 53 bits either side of zero', () => {
    const test = compileExpression('max_population - 1 == -debt - 1 and debt % 2', {
      variables: ['max_population', 'debt'],
    });
    const most = Number.MAX_SAFE_INTEGER;
    expect(test({ max_population: most, debt: -most })).to.equal(true);
    expect(test({ max_population: most - 1, debt: -most })).to.equal(false);
  });

  it('tells a programmer of a bad option or source', () => {
    expect(() => compileExpression('x', { syntax: 'java' })).to.throw(TypeError, 'java');
    expect(() => compileExpression(undefined)).to.throw(TypeError, 'string');
  });
});

describe('power', () => {
  it('agrees with the operations that IEEE 754 rounds correctly', () => {
    const positive = fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 1, max: 1e6 }));
    fc.assert(
      fc.property(positive, ([top, bottom]) => {
        const n = top / bottom;
        expect([power(n, 0.5), power(-n, 2), power(-n, -1)]).to.deep.equal([
          Math.sqrt(n),
          n * n,
          -1 / n,
        ]);
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
