import { TARGETS } from '../../locales/en/trux-falsy.js';
import { findChainTrap } from '../expression/chain-trap.js';
import { compileProgram } from '../expression/compile.js';
import { refuse } from '../expression/error.js';
import { compileExpression, type Syntax } from '../expression/index.js';
import { tryAnswer } from './attempt.js';
import { GENERATIONS } from './generations.js';
import { CELL_COUNT, paint, type Picture } from './picture.js';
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
  code.replace(
    /&&|\|\||!(?!=)|\/|true|false/g,
    (word) => ` ${Object.keys(C_WORDS).find((key) => C_WORDS[key] === word)} `,
  );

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

function expressionPuzzle(text: string, syntax: Syntax): Puzzle {
  const program = compileProgram(text, { syntax });
  const trap = findChainTrap(program);
  if (trap) refuse(TARGETS.chain({ mend: trap.mend }), program.tree);
  const target = paint(program.run);
  const puzzle = { id: target.map(Number).join(''), target };
  // Star limits come only from an answer that works, or they could be out of reach.
  const reference = (other: Syntax, translation: string) =>
    [text, translation].find((each) => tryAnswer(puzzle, each, other).stars);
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

/** What a tag sets: its `target`, or else the levels. Throws ExpressionError. */
export const puzzlesFor = (target: string, syntax: Syntax): readonly Puzzle[] =>
  target.trim() ? [customPuzzle(target, syntax)] : allLevels();

/** A level, or a `target` without its star limits, since its id is its picture. */
export const puzzleById = (id: string): Puzzle | undefined =>
  /^[01]{100}$/.test(id) ? customPuzzle(id, 'c') : allLevels().find((level) => level.id === id);
