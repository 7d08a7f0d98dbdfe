// What a teacher can learn from a piece of work besides its mark. A widget may give none of it.
import type { PhraseValue } from '../../locales/catalog.js';
import { firstFault } from '../rectangle-lab/check.js';
import { levelReports } from '../trux-falsy/check.js';
import type { AssignmentTask } from './assignment.js';

/** A level of a task, or the whole of a task that has one answer. */
export interface Part {
  /** Empty for the whole task. */
  readonly id: string;
  readonly title: PhraseValue;
  readonly status: 'not-started' | 'wrong' | 'solved';
  readonly answer: PhraseValue;
}

export interface Insight {
  readonly parts?: readonly Part[];
  /** A low estimate, in bits, of how unlikely it is that someone else makes just the same work. */
  readonly freedom?: number;
}

const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

/** The usual right programs are shorter than this, and many students write them to the letter. */
const USUAL_PROGRAM = 500;

function insightIntoProgram({ settings }: AssignmentTask, work: string): Insight {
  const given = typeof settings.starter === 'string' ? settings.starter.length : 0;
  const answer = firstFault(settings, work);
  return {
    freedom: Math.max(0, work.length - Math.max(USUAL_PROGRAM, given)) / 8,
    parts: answer && [{ id: '', title: '', status: 'wrong', answer }],
  };
}

const INSIGHTS: Record<string, (task: AssignmentTask, work: string) => Insight> = {
  // Each attempt has its own time.
  'car-click-game': (_, work) => ({ freedom: 6 * countOf(/\[\d/g, work) }),
  'paint-canvas': (_, work) => ({ freedom: 4 * countOf(/\d,-?\d/g, work) }),
  'point-in-rectangle': (_, work) => ({ freedom: 3 * countOf(/\d,-?\d/g, work) }),
  'rectangle-lab': insightIntoProgram,
  // Each cell that a move builds on or clears.
  simplecity: (_, work) => ({ freedom: 3 * countOf(/[^n\d]\d/g, work.split('.')[5] ?? '') }),
  'trux-falsy': ({ settings }, work) => ({ parts: levelReports(settings, work) }),
};

/** Takes work that `checkWork` accepts. */
export const insightInto = (task: AssignmentTask, work: string): Insight =>
  INSIGHTS[task.widget]?.(task, work) ?? {};
