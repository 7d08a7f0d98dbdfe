import { LIMITS } from '../../locales/en/python.js';
import type { Span } from '../expression/error.js';
import { fail, pythonErrorOf, tooLarge, type PythonError } from './error.js';

const MOST_OUTPUT = 20_000;

/** One run of a program or call of its function, and the budget that it has left. */
export class Run {
  steps: number;
  /** How deep the interpreter is nested, and how many of those levels are calls. */
  depth = 0;
  calls = 0;
  output = '';
  error?: PythonError;
  /** The part that is being worked on, which an error marks. */
  at: Span = { start: 0, end: 0 };
  /** Hears the value of each name that is read, and of each statement that is done. */
  readonly watcher?: Watcher;

  constructor(steps: number, watcher?: Watcher) {
    this.steps = steps;
    this.watcher = watcher;
  }

  spend(steps: number): void {
    if ((this.steps -= steps) < 0) fail('stopped', LIMITS.steps);
  }

  print(text: string): void {
    if (this.output.length + text.length > MOST_OUTPUT) tooLarge();
    this.output += text;
  }

  /** Gives what the action gives, or else keeps its `error`. */
  attempt<Outcome>(action: () => Outcome): Outcome | undefined {
    try {
      return action();
    } catch (error) {
      this.error = pythonErrorOf(error);
      this.error.span ??= this.at;
      return undefined;
    }
  }
}

/** It takes each value as the text that Python would show for it. */
export interface Watcher {
  read(name: Span, value: string): void;
  did(statement: Span, value?: string): void;
  entered(header: Span, call: string): void;
}
