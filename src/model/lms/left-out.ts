import type { Phrase } from '../../locales/catalog.js';
import { ASSIGNMENT } from '../../locales/en/assignment.js';
import { PACKING } from '../../locales/en/authoring.js';
import type { MarkedTask } from '../assignment-session/marks.js';
import type { Task } from '../check-work.js';
import type { Assignment } from '../homework/assignment.js';
import { sumOf } from '../homework/marks.js';

/** Whether work on it will have no score, which `checkWork` can tell only once there is some. */
export function isMarkedByHand({ widget, settings }: Task): boolean {
  if (widget !== 'simplecity') return widget === 'paint-canvas';
  const goal = settings?.goal ?? '';
  return typeof goal === 'string' && !goal.trim();
}

/** From 0 to 1: the share of the points of the tasks that are not marked by hand. */
export function workedOutScoreOf(marked: readonly MarkedTask[]): number {
  const scored = marked.filter(({ task }) => !isMarkedByHand(task));
  return sumOf(scored.map(({ mark }) => mark)) / sumOf(scored.map(({ task }) => task)) || 0;
}

/** What a teacher must know of the tasks that an LMS's score leaves out, if there are any. */
export function leftOutOf({ tasks }: Assignment): Phrase | undefined {
  const titles = tasks
    .filter(isMarkedByHand)
    .map(({ title }) => ASSIGNMENT.quoted({ text: title }));
  if (!titles.length) return undefined;
  if (titles.length === tasks.length) return PACKING.allLeftOut;
  return PACKING.leftOut({ tasks: titles });
}
