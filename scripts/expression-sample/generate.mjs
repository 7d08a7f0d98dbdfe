// Makes expressions as flat runs of tokens, so that only the real language decides how they group.
import fc from 'fast-check';

const SHARED = '+ - + - * % & | ^ << >> < <= > >= == !=';
const LANGUAGES = {
  python: {
    infix: `${SHARED} / / // // ** and and or or`,
    words: 'True False 0x1F 0b101 0o17 1_000 00 4294967296 9007199254740991',
    not: 'not',
    mostArguments: 3,
  },
  c: {
    infix: `${SHARED} / / && && || ||`,
    words: 'true false 0x1F 0b101 017 31 32 46341 2147483647',
    not: '!',
    mostArguments: 2,
  },
};

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const joined = (...parts) => fc.tuple(...parts).map((tokens) => tokens.flat(Infinity));
const sometimes = (arbitrary) => weighted([5, fc.constant([])], [1, arbitrary]);

function tokensOf(language, depth) {
  const { infix, words, not, mostArguments } = language;
  const atoms = [
    [10, oneOf('x y')],
    [9, fc.nat(12).map(String)],
    [1, oneOf(words)],
  ];
  if (depth) {
    const inner = tokensOf(language, depth - 1);
    const values = fc.array(inner, { minLength: 2, maxLength: mostArguments });
    const list = values.map((all) => all.flatMap((tokens) => [',', ...tokens]).slice(1));
    atoms.push(
      [5, inner.map((tokens) => ['(', tokens, ')'])],
      [1, inner.map((tokens) => ['abs', '(', tokens, ')'])],
      [1, joined(oneOf('min max'), fc.constant('('), list, fc.constant(')'))],
    );
  }
  const signs = oneOf(not === '!' ? '- - + ~ ! !' : '- - - + ~');
  const operand = joined(sometimes(joined(signs, sometimes(signs))), weighted(...atoms));
  const negation = not === '!' ? fc.constant([]) : sometimes(fc.constant(not));
  const link = oneOf(infix).chain((operator) =>
    joined(fc.constant(operator), /and|or/.test(operator) ? negation : fc.constant([]), operand),
  );
  return joined(negation, operand, fc.array(link, { minLength: 1, maxLength: 2 + depth }));
}

/** Leaves out each space that no word or pair of signs depends on. */
const squeeze = (text) => text.replace(/(?<=\w) (?=\W)|(?<=\W) (?=[\w(])/g, '');

const sample = (arbitrary, numRuns, seed) => [
  ...new Set(fc.sample(arbitrary, { numRuns, seed, unbiased: true })),
];

/** `count` different well-formed expressions, some without spaces. */
export function wellFormed(syntax, count, seed) {
  const text = fc
    .oneof(...[0, 1, 2].map((depth) => tokensOf(LANGUAGES[syntax], depth)))
    .map((tokens) => tokens.join(' '));
  return sample(fc.oneof(text, text.map(squeeze)), count * 2, seed)
    .filter(({ length }) => length <= 120)
    .slice(0, count);
}

/** Expressions with one token dropped or added, many of which the language refuses. */
export function slips(syntax, count, seed) {
  const language = LANGUAGES[syntax];
  const stray = oneOf(`( ) , x 3 08 1__0 0x 2x = =< ! && and not ** ${language.infix}`);
  const slip = fc
    .tuple(tokensOf(language, 1), fc.nat(), fc.option(stray, { freq: 3 }))
    .map(([tokens, place, added]) =>
      tokens.toSpliced(place % tokens.length, ...(added ? [0, added] : [1])).join(' '),
    );
  return sample(slip, count, seed);
}
