// Students can read whatever file they are given, so a Trux Falsy task goes out as pictures.
import type { Assignment, AssignmentTask } from '../homework/assignment.js';
import { readSettings } from '../settings.js';
import { readOwnPuzzles } from '../trux-falsy/own-puzzles.js';
import { digitsOf } from '../trux-falsy/picture.js';
import type { Puzzle } from '../trux-falsy/puzzle.js';
import { customPuzzle } from '../trux-falsy/puzzles.js';
import { TRUX_SETTINGS } from '../trux-falsy/settings.js';
import { parOf } from './puzzle-check.js';

const without = (table: object, ...names: string[]) =>
  Object.fromEntries(Object.entries(table).filter(([name]) => !names.includes(name)));

function taskWithoutAnswers(task: AssignmentTask): AssignmentTask {
  if (task.widget !== 'trux-falsy') return task;
  const { syntax, lockSyntax, target, puzzles: json } = readSettings(TRUX_SETTINGS, task.settings);
  const drawn = (puzzle: Puzzle) => ({
    picture: digitsOf(puzzle.target),
    par: puzzle.own?.par ?? parOf(puzzle, { syntax, isLocked: lockSyntax }),
  });
  const withPuzzles = (puzzles: object[]) => ({
    ...task,
    settings: { ...without(task.settings, 'target'), puzzles },
  });

  // A `target` can have no par, so it becomes the one puzzle, under the id that its work is filed by.
  const lone = target?.trim() ? customPuzzle(target, syntax) : undefined;
  if (lone?.answer) return withPuzzles([{ id: lone.id, ...drawn(lone) }]);

  const puzzles = json?.trim() ? readOwnPuzzles(json, syntax, []) : [];
  if (!puzzles.some(({ answer }) => answer)) return task;
  const entries = JSON.parse(json!.trim()) as object[];
  return withPuzzles(
    puzzles.map((puzzle, index) =>
      puzzle.answer ? { ...without(entries[index]!, 'answer'), ...drawn(puzzle) } : entries[index]!,
    ),
  );
}

/** Takes a checked assignment. Any work gets the same marks under both. */
export const withoutAnswers = (assignment: Assignment): Assignment => ({
  ...assignment,
  tasks: assignment.tasks.map(taskWithoutAnswers),
});
