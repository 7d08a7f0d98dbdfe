import type { Phrase } from '../../locales/catalog.js';
import { LIMITS } from '../../locales/en/python.js';
import type { Span } from '../expression/error.js';
import { clip } from '../problem.js';

/** Python's own name for an error, or what only this lab refuses. */
export type ErrorKind = `${string}Error` | 'unsupported' | 'stopped';

/**
 * Why a program cannot be read, or has stopped. It never leaves the model as an exception, and is no
 * `Error`: hundreds may be made for one keystroke, and each would take a stack trace.
 */
export class PythonError {
  readonly kind: ErrorKind;
  readonly problem: Phrase;
  /** A run fills it in with the part that it was working on. */
  span?: Span;

  constructor(kind: ErrorKind, problem: Phrase, span?: Span) {
    this.kind = kind;
    this.problem = problem;
    this.span = span;
  }
}

export function raise(error: PythonError): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- see PythonError
  throw error;
}

export function fail(kind: ErrorKind, problem: Phrase, span?: Span): never {
  raise(new PythonError(kind, problem, span));
}

export function misread(problem: Phrase, span: Span): never {
  fail('SyntaxError', problem, span);
}

/** For what may well be valid Python, and so must not be called an error. */
export function lack(what: string, span?: Span): never {
  fail('unsupported', LIMITS.lacks({ what: clip(what) }), span);
}

export function tooLarge(span?: Span): never {
  fail('stopped', LIMITS.size, span);
}

/** The program's fault in a caught error. Anything else is a bug, and is thrown on. */
export function pythonErrorOf(error: unknown): PythonError {
  if (error instanceof PythonError) return error;
  throw error;
}

/** What the lab lacks, in a caught error. Anything else is thrown on. */
export function lackIn(error: unknown): PythonError {
  if (pythonErrorOf(error).kind === 'unsupported') return error as PythonError;
  throw error;
}

/** The number of the line, from 1, on which something starts. */
export const lineOf = (source: string, { start }: Span): number =>
  source.slice(0, start).split('\n').length;
