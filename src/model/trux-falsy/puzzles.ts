import type { Phrase } from '../../locales/catalog.js';
import { LEVEL_NAMES } from '../../locales/en/trux-falsy-levels.js';
import { TARGETS, TRUX } from '../../locales/en/trux-falsy.js';
import { findChainTrap } from '../expression/chain-trap.js';
import { plainText } from '../expression/characters.js';
import { compileProgram } from '../expression/compile.js';
import { refuse } from '../expression/error.js';
import { compileExpression, type Syntax } from '../expression/index.js';
import { tryAnswer } from './attempt.js';
import { GENERATIONS } from './generations.js';
import { CELL_COUNT, digitsOf, paint, type Picture } from './picture.js';
import type { Puzzle } from './puzzle.js';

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
  code
    .replace(
      /&&|\|\||!(?!=)|\/|true|false/g,
      (word) => ` ${Object.keys(C_WORDS).find((key) => C_WORDS[key] === word)} `,
    )
    .replace(/ +/g, ' ')
    .trimStart();

export const inBothSyntaxes = (code: string, syntax: Syntax): Record<Syntax, string> =>
  syntax === 'c' ? { python: toPython(code), c: code } : { python: code, c: toC(code) };

let levels: readonly Puzzle[] | undefined;

/** Every level in order. Each is painted on first use, so that a tag starts at once. */
export const allLevels = (): readonly Puzzle[] =>
  (levels ??= GENERATIONS.flatMap(({ answers }, generation) =>
    answers.map((answer, index) => {
      const [python, c] = typeof answer === 'string' ? [answer, toC(answer)] : answer;
      let target: Picture | undefined;
      return {
        id: `${generation}.${index + 1}`,
        generation,
        level: index + 1,
        get target() {
          return (target ??= paint(compileExpression(python)));
        },
        answer: { python, c },
      };
    }),
  ));

/** Throws ExpressionError. */
export function expressionPuzzle(text: string, syntax: Syntax): Puzzle {
  const program = compileProgram(text, { syntax });
  const trap = findChainTrap(program);
  if (trap) refuse(TARGETS.chain({ mend: trap.mend }), program.tree);
  const target = paint(program.run);
  const puzzle = { id: digitsOf(target), target };
  // Star limits come only from an answer that works, or they could be out of reach.
  const reference = (other: Syntax, translation: string) =>
    [text, translation].find((each) => tryAnswer(puzzle, each, other).stars);
  const python = reference('python', toPython(text));
  return { ...puzzle, answer: { python, c: reference('c', toC(text)) } };
}

/** From 100 zeros and ones. Throws ExpressionError. */
export function picturePuzzle(text: string): Puzzle {
  const digits = plainText(text).replace(/\s/g, '');
  const stray = [...text.matchAll(/[^01\s]/gu)].find(([each]) => /[^01]/.test(plainText(each)));
  if (stray) {
    refuse(TARGETS.notDigit, {
      start: stray.index,
      end: stray.index + stray[0].length,
    });
  }
  if (digits.length !== CELL_COUNT) {
    const problem = TARGETS.digitCount({ needed: CELL_COUNT, found: digits.length });
    refuse(problem, { start: 0, end: text.length });
  }
  return { id: digits, target: [...digits].map((digit) => digit === '1') };
}

/** A `target`, which is an expression or a picture. Throws ExpressionError. */
export function customPuzzle(text: string, syntax: Syntax): Puzzle {
  // Twenty digits with no variable among them are a picture too, with a slip in it.
  const plain = plainText(text);
  const hasDigits = /^[01]{2,}$|^(\D*\d){20}/.test(plain.replace(/\s/g, ''));
  const isPicture = hasDigits && !/\b[xy]\b/i.test(plain);
  return isPicture ? picturePuzzle(text) : expressionPuzzle(text, syntax);
}

export function titleOf({ id, level, own }: Puzzle): Phrase | string {
  if (own) return own.title ?? TRUX.ownName({ number: own.number });
  return level ? LEVEL_NAMES[id as keyof typeof LEVEL_NAMES] : TRUX.customName;
}

/** Whether it is one of a list that a player goes through, as all are but a `target`. */
export const isListed = ({ level, own }: Puzzle): boolean => !!(level ?? own);

/** A level, or a `target` without its star limits, since its id is its picture. */
export const puzzleById = (id: string): Puzzle | undefined =>
  /^[01]{100}$/.test(id) ? picturePuzzle(id) : allLevels().find((level) => level.id === id);
