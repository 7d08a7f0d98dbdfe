import { ExpressionError, type Syntax } from '../../model/expression/index.js';
import { Game, type Outcome } from '../../model/trux-falsy/game.js';
import { mergeProgress, NO_PROGRESS, readProgress } from '../../model/trux-falsy/progress.js';
import type { Progress } from '../../model/trux-falsy/progress.js';
import { allLevels, customPuzzle, type Puzzle } from '../../model/trux-falsy/puzzle.js';
import { Store } from '../shared/store.js';

const FORMAT = { widget: 'trux-falsy', version: 1, read: readProgress };

export interface Settings {
  readonly syntax: Syntax;
  readonly target?: string | null;
  readonly storageKey?: string | null;
}

/** Keeps a game in step with the tag's settings and with storage. */
export class Session {
  game!: Game;
  /** While there is one, `game` is not to be shown or played. */
  targetError?: ExpressionError;
  store?: Store<Progress>;
  #target = '';
  #storageKey = '';
  /** The page's syntax, in which `target` is written, whatever the player has switched to. */
  #pageSyntax!: Syntax;
  #lastAnswer = '';
  readonly #onOutcome: (outcome: Outcome) => void;

  constructor(onOutcome: (outcome: Outcome) => void) {
    this.#onOutcome = onOutcome;
  }

  follow(settings: Settings): void {
    const old = this.game as Game | undefined;
    const { syntax } = settings;
    const target = `${settings.target ?? ''}`;
    const storageKey = settings.storageKey ?? '';
    const isNewSyntax = syntax !== old?.syntax;
    const isNewKey = storageKey !== this.#storageKey;
    const hadError = isNewSyntax && this.targetError;
    if (isNewSyntax) this.#pageSyntax = syntax;

    let puzzles = old?.puzzles ?? [];
    if (isNewSyntax || target !== this.#target) puzzles = this.#read(target, old?.syntax);
    let progress = old?.progress ?? NO_PROGRESS;
    if (isNewKey) {
      this.store = storageKey ? new Store(FORMAT, storageKey) : undefined;
      // Play from before there was a key carries over. Play under another key stays there.
      progress = mergeProgress(this.#storageKey ? NO_PROGRESS : progress, this.store?.load() ?? {});
    }
    const isNewGame =
      isNewKey || hadError || target !== this.#target || puzzles[0]!.id !== old?.puzzles[0]!.id;
    this.#target = target;
    this.#storageKey = storageKey;

    if (isNewGame)
      this.#start(new Game(puzzles, progress, (isNewKey && progress.syntax) || syntax));
    else if (isNewSyntax) this.play((game) => game.switchTo(syntax));
  }

  /**
   * Makes a move on top of whatever is stored now, so that two tabs or two tags with one key add to
   * each other's progress and never conflict.
   */
  play(move: (game: Game) => Outcome): void {
    const { game, store } = this;
    const isAheadOfStore = store?.problem;
    const stored = store?.load();
    if (stored) game.record(isAheadOfStore ? mergeProgress(stored, game.progress) : stored);
    const outcome = move(game);
    store?.save(game.progress);
    this.#onOutcome(outcome);
  }

  answer(text: string): void {
    this.play((game) => game.answer((this.#lastAnswer = text)));
  }

  /** A script's text is never saved over an answer from elsewhere, and as a starter gives way to it. */
  assign(text: string, isStarter: boolean): void {
    this.play((game) => {
      const kept = game.keptAnswer;
      return this.store && kept && kept !== this.#lastAnswer
        ? game.tryOut(isStarter ? kept : text)
        : game.answer((this.#lastAnswer = text));
    });
  }

  /** Only a switch away from the page's syntax is kept, since tags in either one may share a key. */
  choose(syntax: Syntax): void {
    this.play((game) => {
      game.record({ syntax: syntax === this.#pageSyntax ? undefined : syntax });
      return game.switchTo(syntax);
    });
  }

  #start(game: Game): void {
    this.game = game;
    // A stored answer can be right for the first time, if the page has changed its syntax since.
    const isUnrewarded = game.attempt.stars > game.bestStars(game.puzzle);
    if (isUnrewarded && !this.targetError) this.play(() => game.open(game.puzzle));
  }

  /** A target that only works in the syntax that was just in use is still read in that one. */
  #read(target: string, formerSyntax = this.#pageSyntax): readonly Puzzle[] {
    let firstError: ExpressionError | undefined;
    this.targetError = undefined;
    for (const syntax of target.trim() ? [this.#pageSyntax, formerSyntax] : []) {
      try {
        return [customPuzzle(target, syntax)];
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
        firstError ??= error;
      }
    }
    this.targetError = firstError;
    return allLevels();
  }
}
