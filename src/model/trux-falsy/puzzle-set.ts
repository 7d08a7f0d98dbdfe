import type { Phrase } from '../../locales/catalog.js';
import { TARGETS } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../expression/index.js';
import { Fault, readField } from './fault.js';
import { levelsIn } from './level-list.js';
import { readOwnPuzzles } from './own-puzzles.js';
import type { Puzzle } from './puzzle.js';
import { allLevels, customPuzzle } from './puzzles.js';

/** The settings that decide what is played. */
export interface SetTerms {
  /** The page's syntax, in which its expressions are written, whatever the player has switched to. */
  readonly syntax: Syntax;
  readonly lockSyntax?: boolean;
  readonly target?: string;
  readonly levels?: string;
  /** As JSON. */
  readonly puzzles?: string;
  /** What a tag has from its `src`. With neither of these it is still on its way. */
  readonly source?: { readonly text?: string; readonly problem?: Phrase };
}

export interface PuzzleSet {
  readonly terms: SetTerms;
  /** Empty if there is a fault, and while `src` is loading. */
  readonly puzzles: readonly Puzzle[];
  readonly fault?: Fault;
}

function listedPuzzles({ syntax, target, levels = '', puzzles, source }: SetTerms) {
  const chosen = levelsIn(levels) ?? [];
  const hasOwn = puzzles?.trim() || source;
  if (target?.trim()) {
    if (chosen.length || hasOwn) throw new Fault('target', TARGETS.notAlone);
    return [readField('target', target, (text) => customPuzzle(text, syntax))];
  }
  if (!hasOwn) return chosen.length ? chosen : allLevels();
  if (source?.problem) throw new Fault('src', source.problem);
  const json = source ? source.text : puzzles;
  return json === undefined ? [] : [...chosen, ...readOwnPuzzles(json, syntax, chosen)];
}

/** Throws Fault. */
export function puzzlesFor(terms: SetTerms): readonly Puzzle[] {
  const puzzles = listedPuzzles(terms);
  if (!terms.lockSyntax) return puzzles;
  return puzzles.map((puzzle) => ({ ...puzzle, lockedTo: terms.syntax }));
}

const isSameButForSyntax = (a: SetTerms, b: SetTerms) =>
  (['lockSyntax', 'target', 'levels', 'puzzles', 'source'] as const).every(
    (name) => a[name] === b[name],
  );

/** A page that switches to a syntax in which its puzzles have no meaning keeps those that it had. */
export function readPuzzleSet(terms: SetTerms, before?: PuzzleSet): PuzzleSet {
  const isAlike = before && isSameButForSyntax(terms, before.terms);
  if (isAlike && before.terms.syntax === terms.syntax) return before;
  try {
    return { terms, puzzles: puzzlesFor(terms) };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const isStillGood = isAlike && !before.fault && !terms.lockSyntax;
    return isStillGood ? { ...before, terms } : { terms, puzzles: [], fault };
  }
}
