import { TARGETS } from '../../locales/en/trux-falsy.js';
import { problemOf } from '../problem.js';
import { readSettings, refuseSetting, type GivenSettings } from '../settings.js';
import { notStarted, readWork, shareDone, type Result } from '../work.js';
import { ANSWERS_FORMAT } from './formats.js';
import { isAnswered, starsOf, type Entries, type Entry } from './progress.js';
import type { Puzzle } from './puzzle.js';
import { puzzlesFor } from './puzzles.js';
import { TRUX_SETTINGS } from './settings.js';

/** An entry never changes, and nor does the picture of its id, so each is worked out once. */
const verdicts = new WeakMap<Entry, boolean>();

function isSolved(puzzle: Puzzle, entry?: Entry): boolean {
  if (!entry) return false;
  if (!verdicts.has(entry)) {
    verdicts.set(entry, !!(starsOf(puzzle, entry.solution) || starsOf(puzzle, entry.draft)));
  }
  return verdicts.get(entry)!;
}

export function resultOf(puzzles: readonly Puzzle[], entries: Entries): Result {
  if (!puzzles.some(({ id }) => isAnswered(entries.get(id)))) return notStarted();
  const solved = puzzles.filter((puzzle) => isSolved(puzzle, entries.get(puzzle.id)));
  return shareDone(solved.length, puzzles.length);
}

export function refuseTarget(error: unknown): never {
  return refuseSetting('target', TARGETS.badSetting({ cause: problemOf(error) }));
}

export function checkAnswers(settings: GivenSettings, work: string): Result {
  const { target = '', syntax } = readSettings(TRUX_SETTINGS, settings);
  let puzzles: readonly Puzzle[];
  try {
    puzzles = puzzlesFor(target, syntax);
  } catch (error) {
    refuseTarget(error);
  }
  return resultOf(puzzles, readWork(ANSWERS_FORMAT, work) ?? new Map());
}
