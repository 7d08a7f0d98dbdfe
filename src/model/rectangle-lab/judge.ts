import type { PythonError } from '../python/error.js';
import type { Value } from '../python/values.js';
import { allCases, isInside, type Case } from './cases.js';
import { Solution, type Answer } from './solution.js';

export type Fault =
  | { readonly kind: 'error'; readonly error: PythonError }
  | { readonly kind: 'missing' | 'none' | 'prints' }
  | { readonly kind: 'notBool'; readonly value: Value }
  | { readonly kind: 'wrong'; readonly question: Case };

export interface Verdict {
  readonly solution: Solution;
  /** One for each of `allCases()`. */
  readonly answers: readonly Answer[];
  /** The first thing that keeps it from passing. */
  readonly fault?: Fault;
  /** From 0 for a guess to 1 for every case right. */
  readonly credit: number;
}

export const isRight = (question: Case, { value }: Answer): boolean => value === isInside(question);

export function faultIn(question: Case, answer: Answer): Fault | undefined {
  const { value, error, output = '' } = answer;
  if (isRight(question, answer)) return undefined;
  if (error) return { kind: 'error', error };
  if (value === undefined) return { kind: 'missing' };
  if (typeof value === 'boolean') return { kind: 'wrong', question };
  if (value !== null) return { kind: 'notBool', value };
  return { kind: /\b(true|false|inside|outside)\W?\n?$/i.test(output) ? 'prints' : 'none' };
}

/** How much better than a guess: the share right inside, plus the share right outside, less 1. */
function creditFor(answers: readonly Answer[]): number {
  const shareRight = (side: boolean) => {
    const given = answers.filter((_, index) => isInside(allCases()[index]!) === side);
    return given.filter(({ value }) => value === side).length / given.length;
  };
  return Math.max(0, shareRight(true) + shareRight(false) - 1);
}

/** A function earns its credit even if the top level stops after it, as at a student's own `assert`. */
export function judge(text: string): Verdict {
  const solution = new Solution(text);
  const answers = solution.answerAll(allCases());
  const first = allCases().findIndex((question, index) => !isRight(question, answers[index]!));
  const { error } = solution;
  let fault: Fault | undefined;
  if (error) fault = { kind: 'error', error };
  else if (first >= 0) fault = faultIn(allCases()[first]!, answers[first]!);
  return { solution, answers, fault, credit: creditFor(answers) };
}
