import { html, nothing, type TemplateResult } from 'lit';
import type { Syntax } from '../../model/expression/index.js';
import type { Game, Outcome } from '../../model/trux-falsy/game.js';
import { isSyntax } from '../../model/trux-falsy/progress.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';
import { ArcadeElement, emit } from '../shared/arcade-element.js';
import { isStarting, ownAccessor, type Setting } from '../shared/settings.js';
import { noticeStyles, storeNotice } from '../shared/store-notice.js';
import { theme } from '../shared/theme.js';
import { boardStyles } from './board-styles.js';
import { boards, shadeNewCells } from './boards.js';
import { Cursor } from './cursor.js';
import { markedError, prose, verdict, working } from './feedback.js';
import { helpButton, introduction, syntaxSwitch, title } from './header.js';
import { applyEdit, keypad } from './keypad.js';
import { picker } from './picker.js';
import { Session } from './session.js';
import { styles } from './styles.js';
import * as text from './text.js';

const syntaxSetting: Setting<Syntax> = {
  attribute: 'syntax',
  fallback: 'python',
  expected: '"python" or "c"',
  parse: (given) => [given.trim().toLowerCase()].find(isSyntax),
};

/**
 * A puzzle in which the player writes a Python or C expression that is true for a target's cells.
 *
 * @tag trux-falsy
 * @fires {TruxFalsySolveEvent} trux-falsy-solve - The answer has become right, or earns more stars.
 * @fires {TruxFalsyGenerationCompleteEvent} trux-falsy-generation-complete - The last unsolved level of a generation has been solved.
 * @csspart surface - The two grids.
 */
export class TruxFalsy extends ArcadeElement {
  static override styles = [theme, noticeStyles, styles, boardStyles];
  static override properties = {
    syntax: syntaxSetting,
    target: {},
    storageKey: { attribute: 'storage-key' },
    expression: ownAccessor,
  };

  /** The language of the answers. The property follows the player's switch. */
  syntax: Syntax = 'python';
  /** One puzzle in place of the levels: an expression, or 100 zeros and ones, top row first. */
  target?: string;
  /** Keeps answers and stars in the browser under this name. */
  storageKey?: string;

  readonly #session = new Session((outcome) => this.#report(outcome));
  readonly #cursor = new Cursor(this);
  /** Waits for the next update, since a framework may yet assign the puzzle that it is for. */
  #assigned?: string;
  /** Run once the screen shows the move, so that a listener sees it and may change anything. */
  readonly #afterUpdate: (() => unknown)[] = [];
  #isIntroduced?: boolean;
  #isPicking = false;
  #hinted?: Puzzle;

  /** The text in the answer box. Writing it never replaces an answer saved on an earlier visit. */
  get expression(): string {
    return this.#assigned ?? this.#catchUp().attempt.text;
  }

  set expression(value: string) {
    this.#assigned = `${value ?? ''}`;
    this.requestUpdate();
  }

  /** Whether the answer matches the target in all 100 cells. */
  get solved(): boolean {
    return this.#catchUp().attempt.stars > 0 && !this.#session.targetError;
  }

  /** Brings the game up to date with the properties. */
  #catchUp(): Game {
    const session = this.#session;
    const assigned = this.#assigned;
    session.follow(this);
    this.syntax = session.game.syntax;
    if (assigned !== undefined && !session.targetError) {
      this.#assigned = undefined;
      session.assign(assigned, isStarting(this));
    }
    return session.game;
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector<Found>(selector);
  }

  #refresh(thenFocus?: string): void {
    if (thenFocus) this.#afterUpdate.push(() => this.#find(thenFocus)?.focus());
    this.requestUpdate();
  }

  #report({ isSolve, completesGeneration }: Outcome): void {
    const { puzzle, attempt } = this.#session.game;
    const { generation = null, level = null } = puzzle;
    const fire = (type: string, detail: object) =>
      this.#afterUpdate.push(() => emit(this, `trux-falsy-${type}`, detail));
    if (isSolve)
      fire('solve', { generation, level, expression: attempt.text, stars: attempt.stars });
    if (completesGeneration) fire('generation-complete', { generation });
    this.#refresh();
  }

  #choose(syntax: Syntax): void {
    this.syntax = syntax;
    this.#session.choose(syntax);
  }

  /** After the last level there is none to open, and the picker shows what is left. */
  #open(puzzle?: Puzzle): void {
    if (!puzzle) return this.#showPicker(true);
    this.#isPicking = false;
    this.#isIntroduced = true;
    this.#session.play((game) => game.open(puzzle));
    // On a phone, focus in the box would raise a keyboard over the new target.
    this.#refresh(matchMedia('(pointer: coarse)').matches ? '.title' : 'input');
  }

  #showPicker(isPicking: boolean): void {
    this.#isPicking = isPicking;
    this.#refresh(isPicking ? '.picker [aria-pressed=true]' : '.levels');
  }

  #showIntroduction(isShown: boolean): void {
    this.#isIntroduced = !isShown;
    this.#refresh('.help');
  }

  #onKey(event: KeyboardEvent): void {
    const { game } = this.#session;
    const isEntered = event.key === 'Enter' && event.target === this.#find('input');
    if (event.key === 'Escape' && this.#isPicking) this.#showPicker(false);
    else if (isEntered && game.attempt.stars && game.puzzle.level) this.#open(game.nextPuzzle);
    else return;
    event.preventDefault();
  }

  protected override willUpdate(): void {
    const { puzzle, progress } = this.#catchUp();
    this.#isIntroduced ??= !puzzle.level || Object.keys(progress.stars).length > 0;
    if (!puzzle.level) this.#isPicking = false;
  }

  protected override updated(): void {
    shadeNewCells(this.renderRoot);
    const input = this.#find<HTMLInputElement>('input');
    const answer = this.#session.game.attempt.text;
    // Writing back what was just typed would disturb the caret and an input method.
    if (input && input.value !== answer) input.value = answer.replace(/\s/g, ' ');
    for (const action of this.#afterUpdate.splice(0)) action();
  }

  protected override render(): TemplateResult {
    const { game, targetError } = this.#session;
    return html`<div class="frame" role="group" aria-label=${text.TITLE} @keydown=${this.#onKey}>
      ${
        targetError
          ? html`<div class="bad-target" role="alert">
              <b>${prose(text.BAD_TARGET)}</b>${markedError(`${this.target}`, targetError)}
            </div>`
          : this.#renderGame(game)
      }
    </div>`;
  }

  #renderGame(game: Game): TemplateResult {
    const { store } = this.#session;
    const overwrite = () => {
      store!.overwrite(game.progress);
      this.#refresh('.title');
    };
    return html`${storeNotice(store?.problem, overwrite)}
      <div class="game" data-generation=${game.puzzle.generation ?? 0}>
        <div class="header">
          ${title(game)}
          <div class="tools">
            <button
              class="levels"
              ?hidden=${!game.puzzle.level}
              aria-pressed=${this.#isPicking}
              @click=${() => this.#showPicker(!this.#isPicking)}
            >
              ${text.LEVELS}
            </button>
            ${syntaxSwitch(game.syntax, (syntax) => this.#choose(syntax))}
            ${helpButton(!this.#isIntroduced, () => this.#showIntroduction(this.#isIntroduced!))}
          </div>
        </div>
        ${introduction(!this.#isIntroduced, () => this.#showIntroduction(false))}
        ${this.#isPicking ? picker(game, (puzzle) => this.#open(puzzle)) : this.#renderPuzzle(game)}
      </div>`;
  }

  #renderPuzzle(game: Game): TemplateResult {
    const { puzzle, attempt, syntax, keptAnswer } = game;
    const { index } = this.#cursor;
    const isHinted = this.#hinted === puzzle;
    const toggleHint = () => {
      this.#hinted = isHinted ? undefined : puzzle;
      this.#refresh();
    };
    const restore = () => {
      this.#session.play(() => game.open(puzzle));
      this.#refresh('.title');
    };
    return html`${boards(game, this.#cursor)}
      <div class="answer">
        <input
          aria-label=${text.EXPRESSION}
          aria-describedby="target verdict"
          aria-invalid=${!!attempt.error}
          placeholder=${text.PLACEHOLDER}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          @input=${() => this.#session.answer(this.#find<HTMLInputElement>('input')!.value)}
        />
        <button ?hidden=${!puzzle.hint} aria-pressed=${isHinted} @click=${toggleHint}>
          ${text.HINT}
        </button>
      </div>
      ${keypad(game, (edit) => this.#session.answer(applyEdit(this.#find('input')!, edit)))}
      <div class="outcome">
        <div id="verdict" role="status">${verdict(game)}</div>
        <button ?hidden=${!keptAnswer || keptAnswer === attempt.text} @click=${restore}>
          ${text.RESTORE}
        </button>
        <button
          ?hidden=${!(attempt.stars && puzzle.level)}
          @click=${() => this.#open(game.nextPuzzle)}
        >
          ${text.NEXT_LEVEL}
        </button>
        <div class="hint" aria-live="polite">
          ${isHinted ? html`<p class="note">${prose(puzzle.hint![syntax])}</p>` : nothing}
        </div>
      </div>
      <p class="working ${index === undefined ? '' : 'active'}" aria-live="polite">
        ${working(game, index)}
      </p>`;
  }
}
