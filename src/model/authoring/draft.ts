// What a teacher has typed in the builder, right or wrong. Every field is text, so none is ever lost.
import { checkWork } from '../check-work.js';
import { readLanguages } from '../homework/assignment.js';
import { demand, isList, isTable, type Format } from '../work.js';

/** By the name of an attribute, or of one of the builder's own fields. */
export type Values = Readonly<Partial<Record<string, string>>>;

const PUZZLE_FIELDS = ['id', 'title', 'hint', 'picture', 'answer', 'par', 'starter'] as const;

/** `picture` is what was painted, as 100 digits. While it is empty, the answer gives the picture. */
export type DraftPuzzle = Readonly<Record<(typeof PUZZLE_FIELDS)[number], string>>;

export interface DraftTask {
  readonly id: string;
  readonly widget: string;
  readonly title: string;
  readonly points: string;
  readonly instructions: string;
  readonly values: Values;
  readonly puzzles: readonly DraftPuzzle[];
}

export interface Draft {
  readonly id: string;
  readonly title: string;
  /** These two are picked from a list, and so cannot be wrong. Version 1 has neither. */
  readonly lang?: string;
  readonly languages?: readonly string[];
  readonly tasks: readonly DraftTask[];
}

export const blankPuzzle = (id: string): DraftPuzzle => ({
  id,
  title: '',
  hint: '',
  picture: '',
  answer: '',
  par: '',
  starter: '',
});

export const blankTask = (id: string, widget: string, title = ''): DraftTask => ({
  id,
  widget,
  title,
  points: '1',
  instructions: '',
  values: {},
  puzzles: [],
});

function textsIn<Name extends string>(data: unknown, names: readonly Name[]) {
  demand(isTable(data) && names.every((name) => typeof data[name] === 'string'));
  return Object.fromEntries(names.map((name) => [name, data[name]])) as Record<Name, string>;
}

function listOf<Item extends { id: string }>(data: unknown, read: (data: unknown) => Item): Item[] {
  demand(isList(data));
  const items = data.map(read);
  demand(new Set(items.map(({ id }) => id)).size === items.length);
  return items;
}

function readTask(data: unknown): DraftTask {
  demand(isTable(data) && isTable(data.values));
  // Throws for a widget that this version lacks.
  checkWork({ widget: data.widget as string }, '');
  return {
    ...textsIn(data, ['id', 'widget', 'title', 'points', 'instructions']),
    values: textsIn(data.values, Object.keys(data.values)),
    puzzles: listOf(data.puzzles, (puzzle) => textsIn(puzzle, PUZZLE_FIELDS)),
  };
}

export const DRAFT_FORMAT: Format<Draft> = {
  widget: 'builder',
  version: 2,
  write: ({ id, title, lang, languages, tasks }) => ({ id, title, lang, languages, tasks }),
  read(data) {
    demand(isTable(data));
    return {
      ...textsIn(data, ['id', 'title']),
      ...readLanguages(data),
      tasks: listOf(data.tasks, readTask),
    };
  },
};
