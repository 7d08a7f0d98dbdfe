import { expect } from 'chai';
import fc from 'fast-check';
import { compileExpression, ExpressionError } from '../../../src/model/expression/index.ts';

function errorOf(source, options, values = { x: 3, y: 0 }) {
  try {
    compileExpression(source, options)(values);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

// In each source, the place that the error must mark stands between « and ».
const SLIPS = {
  python: {
    'x «=» 3': 'Write "=="',
    'x «=<» 3': 'Write "<="',
    'x «< =» 3': 'Write "<="',
    'x «<>» 3': 'Write "!="',
    'x «===» 3': 'Write "=="',
    'x «&&» y': 'Write "and"',
    'x «||» y': 'Write "or"',
    '«!»x': 'Write "not"',
    '«true»': 'Write "True"',
    'x «AND» y': 'Write "and"',
    '«2x» > 3': 'Write "2 * x"',
    '«007»': 'Write "7"',
    'x < «4.5»': 'Use whole numbers',
    'x < «٤٫٥»': 'Use whole numbers',
    'x < «4。5»': 'Use whole numbers',
    '«z» < 3': 'The names are x, y, abs, min, max',
    '«constructor»': 'The names are',
    'x«²» < 9': 'Write "** 2"',
    '\u200b𝑥 «＝» ５': 'Write "=="',
    'x «is not» 5': 'Write "!="',
    'x «not ==» 5': 'Write "!="',
    'x «=!» 5': 'Write "!="',
    'x «= <» 5': 'Write "<="',
    '«if» x < 5:': 'Write only the condition',
    'x < 5«:»': 'Write only the condition',
    'x == 0«,»1,2': 'with "or"',
    'x >= «1,000»': 'Write "x >= 1000"',
    'x >= «1 050»': 'Write "x >= 1050"',
    'min(x,200) > «$1,000,000» or y > $5': 'Write "min(x,200) > 1000000 or y > 5"',
    'x < 5«\u0007»': 'U+0007',
    'x«\u0301» < 5': 'U+0301',
    'x «·» y': 'Write "*"',
    'x «mod» 2': 'Write "%"',
    'x < 3«;»': 'Take it out',
    'x «😀»': 'Take it out',
    '«»': 'A value is missing',
    'x «<» ': 'missing after "<"',
    'x > 1 and «<» 5': 'missing before "<"',
    'x «3»': 'An operator is missing',
    '«(»x < (3)': 'Add a ")"',
    'x < 3«)»': 'closes nothing',
    'x < 3«,» y < 3': 'Try "and"',
    'x == «not» y': 'parentheses',
    '«abs» x': 'Write abs(a)',
    '«max(x)»': 'Write max(a, b)',
    '1 + «x // y»': 'divides by zero when x = 3, y = 0',
    '«y ** -1»': 'divides by zero',
    '«x / 2 & 1»': 'Divide with "//"',
    '«(-x) ** (1 / 2)»': 'root of a negative',
    '«1 << -x»': 'negative amount',
    '«9007199254740992»': 'too large to stay exact',
    '«9007199254740991 + 1» - 1': 'too large to stay exact',
    '9 ** «9 ** 9 ** 9»': 'too large to stay exact',
    '«1 << 9007199254740991»': 'too large to stay exact',
  },
  c: {
    'x «and» y': 'Write "&&"',
    '«not» x': 'Write "!"',
    '«True»': 'Write "true"',
    'x «//» 2': 'Write "/"',
    'x «**» 2': 'Write "n * n"',
    'x«²» < 9': 'Write "n * n"',
    'x«--»1': 'Write "- -"',
    '«0xe+1»': 'not a whole number in C',
    '«max(1, 2, 3)»': 'Write max(a, b)',
    '«x % y»': 'divides by zero when x = 3, y = 0',
    '«2147483648»': '32 bits',
    '«2147483647 + 1»': '32 bits',
    '«(-2147483647 - 1) % -1»': '32 bits',
    '«abs(-2147483647 - 1)»': '32 bits',
    '«1 << 31»': '32 bits',
    '«0 << 32»': '0 to 31',
    '«1 >> -1»': '0 to 31',
  },
};

describe('expression errors', () => {
  for (const [syntax, slips] of Object.entries(SLIPS)) {
    for (const [marked, advice] of Object.entries(slips)) {
      it(`${syntax}: ${marked} says ${advice}`, () => {
        const { name, message, start, end } = errorOf(marked.replace(/[«»]/g, ''), { syntax });
        expect(message).to.include(advice);
        expect([name, start, end]).to.deep.equal([
          'ExpressionError',
          marked.indexOf('«'),
          marked.indexOf('»') - 1,
        ]);
      });
    }
  }

  it('names only the variables in use when there are many', () => {
    const values = { turn: 4, budget: 9, houses: 0 };
    const { message } = errorOf('budget / houses', { variables: Object.keys(values) }, values);
    expect(message).to.include('when budget = 9, houses = 0.');
  });

  it('never echoes a long name or number whole', () => {
    for (const piece of ['z'.repeat(300), `1${'z'.repeat(300)}`, `x ${'0'.repeat(300)}`]) {
      expect(errorOf(piece).message).to.have.lengthOf.below(120);
    }
  });

  it('refuses a variable without a value', () => {
    expect(errorOf('x < y', {}, { x: 1 }).message).to.include('"y" has no value');
  });

  it('takes 500 characters and refuses 501', () => {
    const longest = `${'1+'.repeat(249)}10`;
    expect(errorOf(longest)).to.equal(undefined);
    expect(errorOf(`${longest}0`).message).to.include('over 500 characters');
    expect(errorOf('('.repeat(5e6))).to.include({ start: 500, end: 5e6 });
  });

  it('takes nesting of 50 and refuses 51, of any kind', () => {
    for (const [open, close] of [
      ['(', ')'],
      ['abs(', ')'],
      ['-', ''],
      ['not ', ''],
      ['1**', ''],
    ]) {
      const nest = (depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;
      expect(errorOf(nest(50)), open).to.equal(undefined);
      expect(errorOf(nest(51)).message).to.include('nested over 50');
    }
  });

  it('any text either runs or throws ExpressionError with a place inside it', () => {
    const pieces =
      'x y 0 1 9 99999999 . _ e ( ) , + - * ** / // % < = ! & | ^ ~ << >> ≤ − not and or abs min True';
    const soup = fc.array(fc.constantFrom(' ', ...pieces.split(' ')), { maxLength: 12 });
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      soup.map((parts) => parts.join('')),
    );
    fc.assert(
      fc.property(texts, fc.constantFrom('python', 'c'), (source, syntax) => {
        const { start, end } = errorOf(source, { syntax }) ?? { start: 0, end: 0 };
        return 0 <= start && start <= end && end <= source.length;
      }),
      { seed: 4, numRuns: 20_000 },
    );
  });
});
