import type { Syntax } from '../expression/index.js';
import { MAX_LENGTH } from '../expression/tokenize.js';
import type { Place } from '../keeping/store.js';
import { KeepingSession, type KeepingSettings } from '../keeping/session.js';
import { readWork, writeWork, type Result } from '../work.js';
import { fillBox, type AnswerBox } from './answer-box.js';
import { counts } from './attempt.js';
import { reportsOn, resultOf, type LevelReport } from './check.js';
import type { Fault } from './fault.js';
import { ANSWERS_FORMAT, progressFormat } from './formats.js';
import { GENERATIONS } from './generations.js';
import { judged } from './judge.js';
import {
  isAnswered,
  isSameEntry,
  mergeProgress,
  NO_PROGRESS,
  rewarded,
  withEntry,
  type Answer,
  type Entries,
  type Entry,
  type Progress,
} from './progress.js';
import { readPuzzleSet, type PuzzleSet, type SetTerms } from './puzzle-set.js';
import type { Puzzle } from './puzzle.js';
import { isListed } from './puzzles.js';

/** What a move achieved. */
export interface Outcome {
  /** The answer has become right, or earns more stars than it did before the move. */
  readonly isSolve: boolean;
  readonly completesGeneration: boolean;
}

interface State {
  readonly progress: Progress;
  /** Missing while there are no puzzles. */
  readonly box?: AnswerBox;
}

/** Text from the page's script. A starter gives way to the player's own answer. */
interface Assignment {
  readonly text: string;
  readonly isStarter: boolean;
}

export class TruxFalsySession extends KeepingSession<Progress> {
  readonly format = progressFormat(() => this.#set.terms.syntax);
  #set: PuzzleSet = readPuzzleSet({ syntax: 'python' });
  #state: State = { progress: NO_PROGRESS };
  /** The language for a puzzle that has no answer yet. */
  #usualSyntax: Syntax = 'python';
  /** Waits for `settle`, since the page may yet give the puzzle that it is for. */
  #assignment?: Assignment;
  #lastAnswer = '';
  /** Work that the page wrote while `src` was loading. */
  #waitingWork?: string;

  constructor(place: Place) {
    super(place);
    this.open();
  }

  get puzzles(): readonly Puzzle[] {
    return this.#set.puzzles;
  }

  get fault(): Fault | undefined {
    return this.#set.fault;
  }

  get box(): AnswerBox | undefined {
    return this.#outlook.box;
  }

  get text(): string {
    return this.box?.text ?? this.#assignment?.text ?? '';
  }

  get syntax(): Syntax {
    return this.#state.box?.syntax ?? this.#usualSyntax;
  }

  /** An answer to the open puzzle that is kept but is not in the box. */
  get otherAnswer(): Answer | undefined {
    const { puzzle, text, attempt } = this.#state.box!;
    const { draft, solution } = this.entryOf(puzzle);
    if (draft && draft.text !== text) return draft;
    return attempt.stars ? undefined : solution;
  }

  get work(): string {
    if (this.#waitingWork !== undefined) return this.#waitingWork;
    const { entries } = this.#outlook.progress;
    // Until its puzzles have come, any answer may be this tag's, and a form must not send a blank.
    const ids = this.#isAwaitingSource ? [...entries.keys()] : this.puzzles.map(({ id }) => id);
    const answered = ids.filter((id) => isAnswered(entries.get(id)));
    const own = new Map(answered.map((id) => [id, entries.get(id)!]));
    return own.size ? writeWork(ANSWERS_FORMAT, own) : '';
  }

  get reports(): LevelReport[] {
    return reportsOn(this.puzzles, this.#outlook.progress.entries);
  }

  get result(): Result {
    return resultOf(this.reports);
  }

  get hasStars(): boolean {
    return [...this.#progress.entries.values()].some(({ stars }) => stars);
  }

  entryOf({ id }: Puzzle): Entry {
    return this.#judge(id, this.#progress.entries.get(id));
  }

  /** A generation that is only partly set is never complete. */
  isComplete(generation: number | undefined): boolean {
    if (generation === undefined) return false;
    const levels = this.puzzles.filter((puzzle) => puzzle.generation === generation);
    const won = levels.filter((level) => this.entryOf(level).stars);
    return won.length === GENERATIONS[generation]!.answers.length;
  }

  configure(settings: SetTerms & KeepingSettings): void {
    const before = this.#set;
    const wasReview = this.isReview;
    this.#set = readPuzzleSet(settings, before);
    this.keepBy(settings);
    if (this.#set !== before || this.isReview !== wasReview) this.open(this.#state.progress);
    if (wasReview && !this.isReview) this.#waitingWork = undefined;
    if (this.#waitingWork !== undefined && this.#state.box) this.restore(this.#waitingWork);
  }

  /** Opens a puzzle on its kept answer. */
  turnTo(puzzle: Puzzle): void {
    this.#show(puzzle);
    if (isListed(puzzle))
      this.#commit({ ...this.#state, progress: { ...this.#progress, level: puzzle.id } });
  }

  answer({ text, syntax }: Answer): Outcome {
    this.#lastAnswer = text;
    return this.#commit(this.#after({ text, syntax }, true));
  }

  /** The text stays as it is, and now means what the other language makes of it. */
  switchTo(syntax: Syntax, text = this.text): Outcome {
    const isDraft = text === (this.#state.box && this.entryOf(this.#state.box.puzzle).draft?.text);
    const { box, progress } = this.#after({ text, syntax }, isDraft);
    this.#usualSyntax = syntax;
    // Only a switch away from the page's syntax is kept, since tags in either one may share a key.
    const chosen = syntax === this.#set.terms.syntax ? undefined : syntax;
    return this.#commit({ box, progress: { ...progress, syntax: chosen } });
  }

  assign(text: string, isStarter: boolean): void {
    this.#assignment = { text, isStarter };
  }

  /** Takes up the assigned text, once there is a puzzle for it. */
  settle(): Outcome | undefined {
    if (!this.#assignment || !this.#state.box) return undefined;
    const next = this.#outlook;
    if (this.#isAssignmentKept) this.#lastAnswer = this.#assignment.text;
    this.#assignment = undefined;
    return this.#commit(next);
  }

  restore(work: string): void {
    if (this.fault && !this.#isAwaitingSource) throw this.fault;
    const given = readWork(ANSWERS_FORMAT, work);
    this.#assignment = undefined;
    this.#waitingWork = this.#isAwaitingSource ? work : undefined;
    if (!this.#isAwaitingSource) this.keeper.replace(() => this.open(this.#progressWith(given)));
  }

  snapshot(): Progress {
    return this.#progress;
  }

  open(progress = NO_PROGRESS): void {
    const { syntax, lockSyntax } = this.#set.terms;
    const isWanted = ({ id }: Puzzle) =>
      this.isReview ? isAnswered(progress.entries.get(id)) : id === progress.level;
    const puzzle = this.puzzles.find(isWanted) ?? this.puzzles[0];
    this.#state = { progress };
    this.#usualSyntax = lockSyntax ? syntax : (progress.syntax ?? syntax);
    if (puzzle) this.#show(puzzle);
  }

  /** Each tab stays on its own level. */
  override follow(progress: Progress): void {
    const { box } = this.#state;
    const draftBefore = box && JSON.stringify(this.entryOf(box.puzzle).draft);
    this.#state = { box, progress };
    if (box && JSON.stringify(this.entryOf(box.puzzle).draft) !== draftBefore)
      this.#show(box.puzzle);
  }

  isBlank({ entries }: Progress): boolean {
    return !entries.size;
  }

  merge(ours: Progress, theirs: Progress, base?: Progress): Progress {
    return mergeProgress((id, entry) => this.#judge(id, entry), ours, theirs, base);
  }

  contains(ours: Progress, theirs: Progress): boolean {
    return [...theirs.entries].every(([id, entry]) => isSameEntry(entry, ours.entries.get(id)));
  }

  get #progress(): Progress {
    return this.#state.progress;
  }

  get #isAwaitingSource(): boolean {
    return !!this.#set.terms.source && !this.puzzles.length;
  }

  #judge(id: string, entry: Entry = {}): Entry {
    const puzzle = this.puzzles.find((each) => each.id === id);
    return puzzle ? judged(puzzle, entry) : entry;
  }

  /** Answers to puzzles that this tag does not set stay, since tags may share a key. */
  #progressWith(given: Entries | undefined): Progress {
    let progress = this.#progress;
    let level: string | undefined;
    for (const puzzle of this.puzzles) {
      const { draft, solution } = given?.get(puzzle.id) ?? {};
      const standing = judged(puzzle, { draft, solution });
      const entry = standing.solution ? standing : { draft, solution };
      progress = withEntry(progress, puzzle.id, entry);
      if (isAnswered(entry) && isListed(puzzle)) level = puzzle.id;
    }
    return { ...progress, level };
  }

  /** The open puzzle's kept answer, unless it is what was last typed or assigned here. */
  get #earlierDraft(): Answer | undefined {
    const { draft } = this.entryOf(this.#state.box!.puzzle);
    return draft?.text === this.#lastAnswer ? undefined : draft;
  }

  /** An assigned text is never saved over an earlier answer. */
  get #isAssignmentKept(): boolean {
    return !this.#earlierDraft || !(this.keeper.key || this.#assignment!.isStarter);
  }

  /** How things stand once an assigned text is taken up. */
  get #outlook(): State {
    if (!this.#assignment || !this.#state.box) return this.#state;
    const { text, isStarter } = this.#assignment;
    if (isStarter && this.#earlierDraft) return this.#state;
    return this.#after({ text, syntax: this.syntax }, this.#isAssignmentKept);
  }

  /** How things would stand with an answer in the box. */
  #after({ text, syntax }: Answer, isDraft: boolean): State {
    if (!this.#state.box) return this.#state;
    const { puzzle } = this.#state.box;
    const answer = { text, syntax: puzzle.lockedTo ?? syntax };
    const box = fillBox(puzzle, answer, this.#state.box);
    if (this.isReview) return { box, progress: this.#progress };
    const kept = this.#progress.entries.get(puzzle.id) ?? {};
    const standing = rewarded(this.entryOf(puzzle), answer, box.attempt.stars);
    // A solution that no longer counts stays until there is another: the teacher may change back.
    let entry = standing.solution ? standing : kept;
    // A huge paste must not fill the storage that the solutions are kept in.
    if (isDraft && answer.text.length <= MAX_LENGTH) {
      entry = { ...entry, draft: answer.text ? answer : undefined };
    }
    if (isSameEntry(entry, kept)) return { box, progress: this.#progress };
    const progress = withEntry(this.#progress, puzzle.id, entry);
    return { box, progress: isListed(puzzle) ? { ...progress, level: puzzle.id } : progress };
  }

  #commit(next: State): Outcome {
    const { box, progress } = this.#state;
    const generation = box?.puzzle.generation;
    const wasComplete = this.isComplete(generation);
    this.#state = next;
    if (next.progress !== progress && !this.isReview) this.keeper.changed();
    return {
      isSolve: !this.isReview && (next.box?.attempt.stars ?? 0) > (box?.attempt.stars ?? 0),
      completesGeneration: !wasComplete && this.isComplete(generation),
    };
  }

  /** A reviewer sees the answer that counts, and a player what they last typed. */
  #show(puzzle: Puzzle): void {
    const { draft, solution } = this.entryOf(puzzle);
    const syntax = this.#usualSyntax;
    let answer = draft && counts(puzzle, draft.syntax) ? draft : undefined;
    if (this.isReview)
      answer = solution ?? draft ?? this.#progress.entries.get(puzzle.id)?.solution;
    else answer ??= { text: puzzle.own?.starter?.[syntax] ?? '', syntax };
    const box = fillBox(puzzle, answer ?? { text: '', syntax });
    this.#state = { box, progress: this.#progress };
  }
}
