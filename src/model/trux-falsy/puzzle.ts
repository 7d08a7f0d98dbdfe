import { findChainTrap } from '../expression/chain-trap.js';
import { compileProgram } from '../expression/compile.js';
import { refuse } from '../expression/error.js';
import { compileExpression, type Syntax } from '../expression/index.js';
import { judge } from './attempt.js';
import { GENERATIONS } from './generations/index.js';
import { CELL_COUNT, paint, type Picture } from './picture.js';

export interface Puzzle {
  /** Its name in stored progress. */
  readonly id: string;
  readonly target: Picture;
  /** Sets the star limits. A teacher's puzzle may have none in a syntax. */
  readonly answer?: Readonly<Partial<Record<Syntax, string>>>;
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

/** These two translate the common cases only, so what they give must be checked. */
const toC = (code: string) => spell(code.replace(/[<>]=? *(\w) *(?=[<>])/g, '$& && $1'), 'c');
const toPython = (code: string) =>
  code.replace(
    /&&|\|\||!(?!=)|\/|true|false/g,
    (word) => ` ${Object.keys(C_WORDS).find((key) => C_WORDS[key] === word)} `,
  );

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
      answer: { python: answer, c: cAnswer ?? toC(answer) },
      hint: { python: hint, c: cHint ?? hint.replace(/`.+?`/g, (code) => spell(code, 'c')) },
    })),
  ));

function expressionPuzzle(text: string, syntax: Syntax): Puzzle {
  const program = compileProgram(text, { syntax });
  const trap = findChainTrap(program);
  if (trap) refuse(`C does not chain comparisons. Write "${trap.mend}".`, program.tree);
  const target = paint(program.run);
  const puzzle = { id: target.map(Number).join(''), target };
  // Star limits come only from an answer that works, or they could be out of reach.
  const reference = (other: Syntax, translation: string) =>
    [text, translation].find((each) => judge(puzzle, each, other).stars);
  const python = reference('python', toPython(text));
  return { ...puzzle, answer: { python, c: reference('c', toC(text)) } };
}

/** A teacher's puzzle, from an expression or from 100 zeros and ones. Throws ExpressionError. */
export function customPuzzle(text: string, syntax: Syntax): Puzzle {
  const digits = text.replace(/\s/g, '');
  // Twenty digits with no variable among them are a picture too, with a slip in it.
  const isPicture = /^[01]{2,}$|^(\D*\d){20}/.test(digits) && !/\b[xy]\b/i.test(text);
  if (!isPicture) return expressionPuzzle(text, syntax);
  const stray = /[^01\s]/u.exec(text);
  if (stray) {
    refuse('A picture has only 0 and 1.', {
      start: stray.index,
      end: stray.index + stray[0].length,
    });
  }
  if (digits.length !== CELL_COUNT) {
    const message = `A picture needs ${CELL_COUNT} digits, and this has ${digits.length}.`;
    refuse(message, { start: 0, end: text.length });
  }
  return { id: digits, target: [...digits].map((digit) => digit === '1') };
}
