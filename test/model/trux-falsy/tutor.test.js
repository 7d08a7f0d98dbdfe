import { expect } from 'chai';
import fc from 'fast-check';
import { inEnglish } from '../../../src/locales/english.ts';
import { tryAnswer } from '../../../src/model/trux-falsy/attempt.ts';
import { allLevels, customPuzzle } from '../../../src/model/trux-falsy/puzzles.ts';
import { adviceOn } from '../../../src/model/trux-falsy/tutor/advice.ts';

const FAR_OFF = customPuzzle('x == 4 and y == 7 or x == 1 and y == 2', 'python');

function advise(text, syntax, puzzle = FAR_OFF) {
  const attempt = tryAnswer(puzzle, text, syntax);
  const { notes, mend } = adviceOn(attempt, syntax, puzzle.target);
  return { mend, said: notes.map(inEnglish).join(' ') || (attempt.error?.message ?? '') };
}

const pictureOf = (text, syntax) => tryAnswer(FAR_OFF, text, syntax).picture?.map(Number).join('');

// What is typed, its whole mend (none where it could mean two things), and a part of what is said.
const ADVICE = {
  python: [
    ['x == 1 or 2', 'x == 1 or x == 2', 'always true'],
    ['y < 3 and x == 1 or 2 or -3', 'y < 3 and (x == 1 or x == 2 or x == -3)'],
    ['x != 1 or 2', 'x != 1 and x != 2'],
    ['not x % 3 == 1 or 0', 'not (x % 3 == 1 or x % 3 == 0)', 'compares nothing'],
    ['x == (1 or 2)', 'x == 1 or x == 2', 'single value'],
    ['x == 1 | 2 | 4', 'x == 1 or x == 2 or x == 4', 'bits'],
    ['x < 2 or 7', undefined, 'always true'],
    ['x and y < 4', 'x < 4 and y < 4', '`x` is not compared'],
    ['x < 3 & y < 3', 'x < 3 and y < 3', 'bits'],
    ['(x<3)|y>6', '(x<3) or y>6'],
    ['x^2 < 9', 'x ** 2 < 9', 'not a power'],
    ['xˆ2 + (y-1)^2 < 9 & x > 1', 'x ** 2 + (y-1) ** 2 < 9 and x > 1', 'differ. `&` works'],
    ['x < 5 == True', 'x < 5', '`5 == True`'],
    ['x is not 5', 'x != 5'],
    ['x not == 5', 'x != 5'],
    ['x not 5', 'x != 5'],
    ['x == not 5', 'x != 5'],
    ['x =! 5', 'x != 5'],
    ['x is not < 5', 'x >= 5'],
    ['x !> 5', 'x <= 5'],
    ['x is < 5', 'x < 5'],
    ['x == not y', undefined],
    ['x > 2 and < 7', 'x > 2 and x < 7', 'whole comparison'],
    ['2 < x + y and < 7', '2 < x + y and x + y < 7'],
    ['x == 0,1,2', 'x == 0 or x == 1 or x == 2', 'list'],
    ['x = 0, 1, or 2 and y = 1', '(x == 0 or x == 1 or x == 2) and y == 1'],
    ['x == 0 or 1, 2', 'x == 0 or x == 1 or x == 2'],
    ['x != (0, 9)', 'x != 0 and x != 9'],
    ['x in [1, 2]', 'x == 1 or x == 2'],
    ['x not in range(2, 7) and y', '(x < 2 or x >= 7) and y'],
    ['x < 4,5', undefined],
    ['x < 3, y < 3', 'x < 3 and y < 3'],
    ['x < 3, x > 6', 'x < 3 or x > 6'],
    ['x == 1, y == 2, or y == 3', 'x == 1 or y == 2 or y == 3'],
    ['x, y < 3', 'x < 3 and y < 3'],
    ['if x < 5:', 'x < 5', 'only the condition'],
    ['If (x = 5 && !y): return True', 'x == 5 and not y'],
    ['if x < 5: return False', undefined, 'only the condition'],
    ['（x＝５）\u200b', '(x==5)'],
    ['x < 5\u0007', 'x < 5', 'U+0007'],
    ['"x < 5."', 'x < 5'],
    ['x $ 1', undefined],
    ['x<3andy<3', 'x<3 and y<3'],
    ['x<3&&y<3||TRUE', 'x<3 and y<3 or True'],
    ['x + !y', 'x + (not y)'],
    ['2x + xy < 3(y - 1)', '2 * x + x * y < 3 * (y - 1)'],
    ['y % 2x', undefined],
    ['x % 2(y + 1)', 'x % (2 * (y + 1))'],
    ['x < 3 y < 3', undefined, '`and` for both'],
    ['x² + y² < 50', 'x ** 2 + y ** 2 < 50'],
    ['|x - y| < 2', 'abs(x - y) < 2'],
    ['abs x < 2', 'abs(x) < 2'],
    ['abs x - 4 < 2', undefined],
    ['(x < 3', '(x < 3)'],
    ['x < 3)', 'x < 3'],
    ['abs(x - y < 2', undefined],
    ['x / 2 & 1', 'x // 2 & 1'],
    ['x * 200 > 1,000', 'x * 200 > 1000'],
    ['x = 3 and', undefined],
    ['x = 3 / y', undefined],
  ],
  c: [
    ['x == 1 || 2', 'x == 1 || x == 2', '`|| 2` is always true'],
    ['x && y < 4', 'x < 4 && y < 4'],
    ['9 / (x + 1)^2', '9 / ((x + 1) * (x + 1))'],
    ['x ** 3 < y', 'x * x * x < y', 'no operator for a power'],
    ['2 ** x < y', undefined, 'no operator for a power'],
    ['1 < x < 5 and y', '1 < x && x < 5 && y'],
    ['1 < x < 5 == y < 3', '(1 < x && x < 5) == y < 3'],
    ['x & 1 == 0', '(x & 1) == 0', 'before `&`'],
    ['!x < 3', '!(x < 3)', 'takes only `x`'],
    ['not x < 3 or not (y)', '!(x < 3) || !(y)'],
    ['x is not 5', 'x != 5'],
    ['if (x < 5) {', 'x < 5'],
    ['return x < 5;', 'x < 5'],
    ['min(x, y, 3, 4)', 'min(min(min(x, y), 3), 4)'],
    ['x // 2 == 1', 'x / 2 == 1'],
    ['(x - 5) // 2 == 0', undefined, 'toward zero'],
    ['x--1', 'x- -1'],
    ['++x < 3', undefined, 'changes a variable'],
  ],
};

describe('the tutor', () => {
  for (const [syntax, rows] of Object.entries(ADVICE)) {
    it(`mends whole answers in ${syntax}`, () => {
      const found = rows.map(([text, , part = '']) => {
        const { mend, said } = advise(text, syntax);
        return [text, mend, said.includes(part) ? part : said];
      });
      expect(found).to.deep.equal(rows.map(([text, mend, part = '']) => [text, mend, part]));
    });
  }

  it('finds no trap in any level’s answer, even on another level', () => {
    for (const { answer } of allLevels()) {
      for (const syntax of ['python', 'c']) {
        expect(advise(answer[syntax], syntax), answer[syntax]).to.deep.equal({
          mend: undefined,
          said: '',
        });
      }
    }
  });

  it('is silent on a trap in a right answer, which keeps its real meaning', () => {
    for (const [text, target] of [
      ['x == 1 or 2', 'True'],
      ['x and y < 4', 'x > 0 and y < 4'],
      ['x^2 < 2', '1 < x < 4'],
    ]) {
      expect(advise(text, 'python', customPuzzle(target, 'python')).said, text).to.equal('');
    }
  });
});

// Each generator gives what is meant, in Python, and what a beginner might type for it.
const pick = fc.constantFrom;
const pair = (meant, ...typed) => pick(...typed).map((text) => ({ meant, typed: text }));
const digit = fc.integer({ min: 1, max: 9 });

const anySide = pick(
  ['x', 'x', 'X', 'ｘ', 'x\u200b', 'х'],
  ['y', 'y', 'Y'],
  ['x + y', 'x + y', 'x＋y'],
  ['x % 3', 'x % 3', 'x mod 3'],
  ['2 * x', '2x', '2 × x'],
  ['x * y', 'xy', 'x·y'],
  ['x ** 2', 'x²', 'x ** 2', 'x^2', 'xˆ2'],
  ['99 % (y + 1) ** 2', '99 % (y + 1)²', '99 % [y + 1] ** 2'],
  ['abs(x - y)', '|x - y|', 'ABS(x – y)', 'abs（x－y）'],
  ['min(x, y, 5)', 'min(x, y, 5)', 'Min(x，y，5)'],
).chain((spellings) => pair(...spellings));

const anyOperator = pick(
  ['==', '==', '=', '===', 'is', '＝', '= ='],
  ['!=', '!=', '<>', 'is not', 'not ==', '=!', '！=', '≠', '!==', '=/='],
  ['<=', '<=', '=<', '≤', '< =', 'not >'],
  ['>=', '>=', '=>', 'is not <'],
  ['<', '<', '＜', 'is <'],
).chain((spellings) => pair(...spellings));

const anyCondition = fc
  .tuple(anySide, anyOperator, digit, digit, fc.nat(5))
  .chain(([{ meant: side, typed }, operator, a, b, kind]) => {
    if (kind === 0) {
      const lists = [
        `== ${a} or ${b}`,
        `= ${a}, ${b}`,
        `== ${a} || ${b}`,
        `in (${a}, ${b})`,
        `== (${a} or ${b})`,
      ];
      return pair(
        `(${side} == ${a} or ${side} == ${b})`,
        ...lists.map((list) => `${typed} ${list}`),
      );
    }
    if (kind === 1) {
      return pair(
        `${a} < ${side} < ${a + b}`,
        `${typed} > ${a} and < ${a + b}`,
        `${a} < ${typed} < ${a + b}`,
      );
    }
    const [meant, given] = [`${side} ${operator.meant} ${a}`, `${typed} ${operator.typed} ${a}`];
    return kind === 2
      ? pair(`not ${meant}`, `not ${given}`, `NOT (${given})`, `!(${given})`)
      : pair(meant, given);
  });

const anyJoiner = pick(['and', 'and', '&&', 'AND'], ['or', 'or', '||', 'Or']).chain((spellings) =>
  pair(...spellings),
);

const anySlip = fc
  .tuple(
    anyCondition,
    fc.array(fc.tuple(anyJoiner, anyCondition), { maxLength: 2 }),
    pick('#', '#', 'if #:', 'if (#) {', '#;', '#?'),
  )
  .map(([first, rest, frame]) => {
    const [meant, typed] = ['meant', 'typed'].map((key) =>
      [first, ...rest.flat()].map((part) => part[key]).join(' '),
    );
    return { meant, typed: frame.replace('#', typed) };
  });

describe('following the tutor', () => {
  it('ends at what was meant, for generated slips in either language', () => {
    const property = fc.property(anySlip, pick('python', 'c'), ({ meant, typed }, syntax) => {
      const puzzle = customPuzzle(meant, 'python');
      let text = typed;
      // One press mends the errors, and one more any trap that may have been meant.
      for (let presses = 0; presses < 2; presses++) {
        text = advise(text, syntax, puzzle).mend ?? text;
        expect(pictureOf(text, syntax), `${typed} gave ${text}`).to.be.a('string');
      }
      expect(pictureOf(text, syntax), `${typed} gave ${text}`).to.equal(puzzle.id);
    });
    fc.assert(property, { seed: 11, numRuns: 600 });
  });

  it('never leads to an error, whatever is typed', () => {
    const pieces =
      'x y 0 1 2 ( ) , - * ** ^ ² / // < = == ! & | || not and or is in if : abs min True ++ . ≤ \u200b';
    const soup = fc.tuple(
      fc.array(pick(...pieces.split(' ')), { maxLength: 9, size: 'max' }),
      pick('', ' '),
    );
    let mends = 0;
    const property = fc.property(soup, pick('python', 'c'), ([parts, gap], syntax) => {
      const { mend } = advise(parts.join(gap), syntax);
      if (mend === undefined) return;
      mends++;
      expect(pictureOf(mend, syntax), mend).to.be.a('string');
    });
    fc.assert(property, { seed: 11, numRuns: 3000 });
    expect(mends).to.be.above(25);
  });
});
