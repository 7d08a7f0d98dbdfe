import type { Syntax } from '../expression/index.js';
import { MAX_LENGTH } from '../expression/tokenize.js';
import { judge, type Attempt } from './attempt.js';
import type { Picture } from './picture.js';
import { mergeProgress, type Progress } from './progress.js';
import type { Puzzle } from './puzzle.js';

/** What a move achieved. */
export interface Outcome {
  /** The answer has become right, or earns more stars than it did before the move. */
  readonly isSolve: boolean;
  readonly completesGeneration: boolean;
}

/** One player's way through a list of puzzles. */
export class Game {
  readonly puzzles: readonly Puzzle[];
  progress: Progress;
  syntax: Syntax;
  puzzle!: Puzzle;
  attempt!: Attempt;
  /** The attempt's picture, or while the text has an error, the last good one. */
  picture?: Picture;

  constructor(puzzles: readonly Puzzle[], progress: Progress, syntax: Syntax) {
    this.puzzles = puzzles;
    this.progress = progress;
    this.syntax = syntax;
    this.#show(puzzles.find(({ id }) => id === progress.level) ?? puzzles[0]!);
  }

  bestStars(puzzle: Puzzle): number {
    return this.progress.stars[puzzle.id] ?? 0;
  }

  isComplete(generation: number | undefined): boolean {
    return this.puzzles.every((each) => each.generation !== generation || this.bestStars(each));
  }

  get keptAnswer(): string {
    return this.progress.answers[this.puzzle.id] ?? '';
  }

  get nextPuzzle(): Puzzle | undefined {
    return this.puzzles[this.puzzles.indexOf(this.puzzle) + 1];
  }

  open(puzzle: Puzzle): Outcome {
    this.#show(puzzle);
    // An answer that was left under the other syntax may be right under this one.
    return this.#finishMove(this.bestStars(puzzle));
  }

  answer(text: string): Outcome {
    // A huge paste must not fill the storage that the stars are kept in.
    if (text.length <= MAX_LENGTH) this.record({ answers: { [this.puzzle.id]: text } });
    return this.tryOut(text);
  }

  /** The text stays as it is, and now means what the other language makes of it. */
  switchTo(syntax: Syntax): Outcome {
    this.syntax = syntax;
    return this.tryOut(this.attempt.text);
  }

  record(change: Partial<Progress>): void {
    this.progress = mergeProgress(this.progress, change);
  }

  #show(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.attempt = judge(puzzle, this.keptAnswer, this.syntax);
    this.picture = this.attempt.picture;
  }

  /** Judges a text without keeping it as the puzzle's answer. */
  tryOut(text: string): Outcome {
    const starsBefore = this.attempt.stars;
    this.attempt = judge(this.puzzle, text, this.syntax);
    if (!this.attempt.error) this.picture = this.attempt.picture;
    return this.#finishMove(starsBefore);
  }

  #finishMove(starsBefore: number): Outcome {
    const { id, generation, level } = this.puzzle;
    const { stars } = this.attempt;
    const couldComplete = generation !== undefined && !this.isComplete(generation);
    if (level) this.record({ level: id });
    if (stars) this.record({ stars: { [id]: stars } });
    return {
      isSolve: stars > starsBefore,
      completesGeneration: couldComplete && this.isComplete(generation),
    };
  }
}
