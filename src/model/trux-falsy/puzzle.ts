import { compileExpression, ExpressionError, type Syntax } from '../expression/index.js';
import { GENERATIONS } from './generations/index.js';
import { CELL_COUNT, paint, type Picture } from './picture.js';

export interface Puzzle {
  /** Its name in stored progress. */
  readonly id: string;
  readonly target: Picture;
  readonly answer?: Readonly<Record<Syntax, string>>;
  /** A teacher's puzzle has none of the rest. Generations count from 0 and levels from 1. */
  readonly generation?: number;
  readonly level?: number;
  readonly name?: string;
  readonly hint?: Readonly<Record<Syntax, string>>;
}

const C_WORDS: Record<string, string> = {
  and: '&&',
  or: '||',
  not: '!',
  True: 'true',
  False: 'false',
  '//': '/',
};

/** Swaps Python's words for the syntax's own, one for one. */
export const spell = (code: string, syntax: Syntax): string =>
  syntax === 'c' ? code.replace(/[a-z]+|\/\//gi, (word) => C_WORDS[word] ?? word) : code;

let levels: readonly Puzzle[] | undefined;

/** Every level in order. They are painted on first use, so that loading the script costs nothing. */
export const allLevels = (): readonly Puzzle[] =>
  (levels ??= GENERATIONS.flatMap(({ levels }, generation) =>
    levels.map(({ name, answer, hint, cAnswer, cHint }, index) => ({
      id: `${generation}.${index + 1}`,
      generation,
      level: index + 1,
      name,
      target: paint(compileExpression(answer)),
      answer: { python: answer, c: cAnswer ?? spell(answer, 'c') },
      hint: { python: hint, c: cHint ?? hint.replace(/`.+?`/g, (code) => spell(code, 'c')) },
    })),
  ));

/** A teacher's puzzle, from an expression or from 100 zeros and ones. Throws ExpressionError. */
export function customPuzzle(text: string, syntax: Syntax): Puzzle {
  const digits = text.replace(/\s/g, '');
  // No number is twenty digits long, so that is a picture too, with a slip in it.
  if (!/^([01]{2,}|\d{20,})$/.test(digits)) {
    const target = paint(compileExpression(text, { syntax }));
    return { id: target.map(Number).join(''), target, answer: { python: text, c: text } };
  }
  const stray = text.search(/[2-9]/);
  if (stray >= 0) throw new ExpressionError('A picture has only 0 and 1.', stray, stray + 1);
  if (digits.length !== CELL_COUNT) {
    const message = `A picture needs ${CELL_COUNT} digits, and this has ${digits.length}.`;
    throw new ExpressionError(message, 0, text.length);
  }
  return { id: digits, target: [...digits].map((digit) => digit === '1') };
}
