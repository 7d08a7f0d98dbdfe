import type { Span } from '../expression/error.js';
import { Run } from './run.js';

/** A statement that was done, or the header of a function that was entered. */
export interface Step extends Span {
  /** The statement with its variables' values filled in, or the values that the call gives. */
  readonly working: string;
  readonly value?: string;
}

const MOST_STEPS = 200;

/** A run of this source that writes its steps into a list. */
export function tracingRun(source: string, budget: number, steps: Step[]): Run {
  /** The names that the unfinished statement of each call has read. */
  const reads: [name: Span, value: string][][] = [];

  function add({ start, end }: Span, working: string, value?: string): void {
    reads[run.calls] = [];
    if (steps.length < MOST_STEPS) steps.push({ start, end, working, value });
  }

  function filledIn({ start, end }: Span): string {
    let text = '';
    let from = start;
    for (const [name, value] of (reads[run.calls] ?? []).sort(([a], [b]) => a.start - b.start)) {
      if (name.start < from || name.end > end) continue;
      // Bare, -3 ** 2 would mean something else.
      const needsParentheses = value[0] === '-' && /^ *\*\*/.test(source.slice(name.end, end));
      text += source.slice(from, name.start) + (needsParentheses ? `(${value})` : value);
      from = name.end;
    }
    return text + source.slice(from, end);
  }

  const run = new Run(budget, {
    read: (name, value) => (reads[run.calls] ??= []).push([name, value]),
    did: (statement, value) => add(statement, filledIn(statement), value),
    entered: add,
  });
  return run;
}
