import { pythonErrorOf, type PythonError } from '../python/error.js';
import { runModule } from '../python/execute.js';
import { parse, withLineFeeds } from '../python/parse.js';
import { Run } from '../python/run.js';
import { tracingRun, type Step } from '../python/trace.js';
import type { Statement } from '../python/tree.js';
import { isCallable, type Callable, type Value } from '../python/values.js';
import { argumentsOf, type Case } from './cases.js';

export const FUNCTION_NAME = 'is_point_in_rectangle';

/** A usual solution takes about 100 steps a call. */
const STEPS = { call: 5_000, allCalls: 250_000, topLevel: 20_000 };

/** An error from further in than this is slow to come out, and means endless recursion or the like. */
const RUNAWAY_DEPTH = 50;

/** What came of one call. With no function to call, it has neither a value nor an error. */
export interface Answer {
  readonly value?: Value;
  readonly error?: PythonError;
  readonly output?: string;
}

export interface Trace extends Answer {
  readonly steps: readonly Step[];
}

/** A student's program, read and imported as a file of unit tests would import it. */
export class Solution {
  readonly source: string;
  /** Why it cannot be read, or what stopped its top level. */
  readonly error?: PythonError;
  readonly #program: readonly Statement[] = [];
  readonly #function?: Callable;
  #main?: Run;

  constructor(text: string) {
    this.source = withLineFeeds(text);
    try {
      this.#program = parse(this.source);
    } catch (error) {
      this.error = pythonErrorOf(error);
      return;
    }
    const run = new Run(STEPS.topLevel);
    const values = new Map<string, Value>();
    runModule(run, this.#program, 'rectangle', values);
    this.error = run.error;
    const found = values.get(FUNCTION_NAME) ?? null;
    if (isCallable(found)) this.#function = found;
  }

  get hasFunction(): boolean {
    return !!this.#function;
  }

  /** What comes of running it as `python3` would run its file, for the student's own tests. */
  get main(): Answer {
    if (!this.#main) {
      this.#main = new Run(STEPS.topLevel);
      runModule(this.#main, this.#program, '__main__');
    }
    return this.#main;
  }

  /** The calls share a budget, besides each having its own. One that runs away answers for the rest. */
  answerAll(cases: readonly Case[]): Answer[] {
    if (!this.#function) return cases.map(() => ({}));
    let left = STEPS.allCalls;
    let runaway: Answer | undefined;
    return cases.map((question) => {
      if (runaway) return runaway;
      const steps = Math.min(left, STEPS.call);
      const run = new Run(steps);
      const answer = this.#answer(question, run);
      left -= steps - run.steps;
      if (run.steps < 0 || run.depth > RUNAWAY_DEPTH) runaway = answer;
      return answer;
    });
  }

  trace(question: Case): Trace {
    const steps: Step[] = [];
    return { ...this.#answer(question, tracingRun(this.source, STEPS.call, steps)), steps };
  }

  #answer(question: Case, run: Run): Answer {
    const value = run.attempt(() =>
      this.#function?.call(run, argumentsOf(question).map(BigInt), []),
    );
    return { value, error: run.error, output: run.output };
  }
}
