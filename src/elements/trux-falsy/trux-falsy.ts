import { html, type PropertyValues, type TemplateResult } from 'lit';
import { TARGETS, TRUX } from '../../locales/en/trux-falsy.js';
import type { Syntax } from '../../model/expression/index.js';
import type { AnswerBox } from '../../model/trux-falsy/answer-box.js';
import type { Answer } from '../../model/trux-falsy/progress.js';
import type { Puzzle } from '../../model/trux-falsy/puzzle.js';
import { TruxFalsySession, type Outcome } from '../../model/trux-falsy/session.js';
import { TRUX_SETTINGS } from '../../model/trux-falsy/settings.js';
import { emit } from '../shared/events.js';
import { iconStyles } from '../shared/icons.js';
import { keepingStyles, KeepingView } from '../shared/keeping-view.js';
import { KeepingWidget } from '../shared/keeping-widget.js';
import { Pause } from '../shared/pause.js';
import { BROWSER_STORAGE } from '../shared/persistence.js';
import { reactive } from '../shared/reactive.js';
import { say } from '../shared/say.js';
import { isStarting, ownAccessor, readSetting } from '../shared/settings.js';
import { theme } from '../shared/theme.js';
import { boardStyles } from './board-styles.js';
import { shadeNewCells } from './boards.js';
import { Cursor } from './cursor.js';
import { markedError, prose } from './feedback.js';
import { helpButton, introduction, syntaxSwitch, title } from './header.js';
import { applyRewrite } from './keypad.js';
import { picker } from './picker.js';
import { puzzleView, type PuzzleActions } from './puzzle-view.js';
import { styles } from './styles.js';

const TYPING_PAUSE_MS = 400;

/**
 * A puzzle in which the player writes a Python or C expression that is true for a target's cells.
 *
 * @tag trux-falsy
 * @fires {TruxFalsySolveEvent} trux-falsy-solve - The answer has become right, or earns more stars.
 * @fires {TruxFalsyGenerationCompleteEvent} trux-falsy-generation-complete - The last unsolved level of a generation has been solved.
 * @csspart surface - The two grids.
 */
export class TruxFalsy extends KeepingWidget {
  static override styles = [theme, iconStyles, keepingStyles, styles, boardStyles];
  static override properties = {
    syntax: { ...TRUX_SETTINGS.syntax, noAccessor: true },
    target: TRUX_SETTINGS.target,
    expression: ownAccessor,
  };

  /** One puzzle in place of the levels: an expression, or 100 zeros and ones, top row first. */
  declare target?: string;

  /** @internal */
  protected readonly session = new TruxFalsySession(BROWSER_STORAGE);

  #pageSyntax = TRUX_SETTINGS.syntax.fallback;
  readonly #view = reactive<{ isIntroduced?: boolean; isPicking?: boolean; hinted?: Puzzle }>(
    this,
    {},
  );
  readonly #cursor = new Cursor(this);
  readonly #typing = new Pause(this, TYPING_PAUSE_MS, () => this.reportResult());
  readonly #keeping = new KeepingView(this, (choice) => {
    this.play(choice);
    this.#focusSoon('.title');
  });
  /** Run once the screen shows the move, so that a listener sees it and may change anything. */
  readonly #afterUpdate: (() => unknown)[] = [];

  /** The language of the answers. The property follows the player's switch, and each answer keeps its own. */
  get syntax(): Syntax {
    return this.session.syntax;
  }

  set syntax(given: Syntax) {
    const syntax = readSetting(this, TRUX_SETTINGS.syntax, given);
    const { text } = this.session;
    // Writing back what was read, as a two-way binding does, is no change of the page's language.
    const isSwitch = this.hasUpdated && syntax !== this.syntax;
    if (this.hasUpdated && !isSwitch && given !== this.getAttribute('syntax')) return;
    this.#pageSyntax = syntax;
    this.settingChanged();
    if (isSwitch && !this.hasWritten) this.#settle(this.session.switchTo(syntax, text));
  }

  /** The text in the answer box. Writing it never replaces an answer saved on an earlier visit. */
  get expression(): string {
    return this.session.text;
  }

  set expression(value: string) {
    this.session.assign(`${value ?? ''}`, isStarting(this));
    this.refresh();
  }

  /** Whether the answer matches the target in all 100 cells. */
  get solved(): boolean {
    return !!this.session.box?.attempt.stars;
  }

  /** @internal */
  protected configure(): void {
    const { target, storageKey, review } = this;
    this.#typing.finish();
    this.session.configure({ syntax: this.#pageSyntax, target, storageKey, review });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const outcome = this.session.settle();
    if (outcome) this.#settle(outcome);
    const { box, isReview } = this.session;
    const isNewcomer = box?.puzzle.level && !isReview && !this.session.hasStars;
    this.#view.isIntroduced ??= !isNewcomer;
    if (!box?.puzzle.level) this.#view.isPicking = false;
  }

  protected override updated(): void {
    shadeNewCells(this.renderRoot);
    const input = this.#find<HTMLInputElement>('input');
    const { text } = this.session;
    // Writing back what was just typed would disturb the caret and an input method.
    if (input && input.value !== text) input.value = text.replace(/\s/g, ' ');
    for (const action of this.#afterUpdate.splice(0)) action();
  }

  protected override render(): TemplateResult {
    const { box, targetError } = this.session;
    return html`<div
      class="frame"
      role="group"
      aria-label=${say(TRUX.title)}
      ?inert=${this.isDisabled}
      @keydown=${this.#onKey}
      @focusout=${this.#typing.finish}
    >
      ${
        box
          ? this.#renderGame(box)
          : html`<div class="bad-target" role="alert">
              <b>${prose(TARGETS.bad)}</b>${markedError(`${this.target}`, targetError!)}
            </div>`
      }
    </div>`;
  }

  #renderGame(box: AnswerBox): TemplateResult {
    const { session } = this;
    const { puzzle, syntax } = box;
    const { isPicking = false, isIntroduced, hinted } = this.#view;
    const actions: PuzzleActions = {
      type: (text) => this.#answer({ text, syntax }, () => this.#typing.wait()),
      rewrite: (rewrite) => actions.type(applyRewrite(this.#find('input')!, rewrite)),
      restore: (answer) => {
        this.#answer(answer);
        this.#focusSoon('.title');
      },
      toggleHint: () => (this.#view.hinted = hinted === puzzle ? undefined : puzzle),
      goOn: () => this.#goOn(puzzle),
    };
    const choose = (chosen: Syntax) => this.#announce(this.play(() => session.switchTo(chosen)));
    return html`${this.#keeping.render(session.keeper)}
      <div class="game" data-generation=${puzzle.generation ?? 0}>
        <div class="header">
          ${title(session, puzzle)}
          <div class="tools">
            <button
              class="levels"
              ?hidden=${!puzzle.level}
              aria-pressed=${isPicking}
              @click=${() => this.#showPicker(!isPicking)}
            >
              ${say(TRUX.levels)}
            </button>
            ${syntaxSwitch(syntax, this.review ? undefined : choose)}
            ${helpButton(!isIntroduced, () => this.#showIntroduction(isIntroduced!))}
          </div>
        </div>
        ${introduction(!isIntroduced, () => this.#showIntroduction(false))}
        ${
          isPicking
            ? picker(session, (picked) => this.#open(picked))
            : puzzleView(session, box, this.#cursor, hinted === puzzle, actions)
        }
      </div>`;
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector<Found>(selector);
  }

  /** Call with a change that renders. */
  #focusSoon(selector: string): void {
    this.#afterUpdate.push(() => this.#find(selector)?.focus());
  }

  #answer(answer: Answer, report?: () => void): void {
    this.#announce(this.play(() => this.session.answer(answer), report));
  }

  /** Finishes a change that the page has made. */
  #settle(outcome: Outcome): void {
    this.keep();
    this.#announce(outcome);
  }

  #announce({ isSolve, completesGeneration }: Outcome): void {
    if (!isSolve && !completesGeneration) return;
    const { puzzle, attempt, text, syntax } = this.session.box!;
    const { generation = null, level = null } = puzzle;
    const solve = { generation, level, expression: text, syntax, stars: attempt.stars };
    this.#afterUpdate.push(() => {
      if (isSolve) emit(this, 'trux-falsy-solve', solve);
      if (completesGeneration)
        emit(this, 'trux-falsy-generation-complete', { generation: generation! });
    });
  }

  /** After the last level there is none to open, and the picker shows what is left. */
  #goOn(from: Puzzle): void {
    const { puzzles } = this.session;
    const next = puzzles[puzzles.indexOf(from) + 1];
    if (next) this.#open(next);
    else this.#showPicker(true);
  }

  #open(puzzle: Puzzle): void {
    this.#typing.finish();
    Object.assign(this.#view, { isPicking: false, isIntroduced: true });
    this.play(() => this.session.turnTo(puzzle));
    // On a phone, focus in the box would raise a keyboard over the new target.
    this.#focusSoon(matchMedia('(pointer: coarse)').matches ? '.title' : 'input');
  }

  #showPicker(isPicking: boolean): void {
    this.#view.isPicking = isPicking;
    this.#focusSoon(isPicking ? '.picker [aria-pressed=true]' : '.levels');
  }

  #showIntroduction(isShown: boolean): void {
    this.#view.isIntroduced = !isShown;
    this.#focusSoon('.help');
  }

  #onKey(event: KeyboardEvent): void {
    const { box } = this.session;
    const isEntered = event.key === 'Enter' && event.target === this.#find('input');
    if (event.key === 'Escape' && this.#view.isPicking) this.#showPicker(false);
    else if (isEntered && box?.attempt.stars && box.puzzle.level) this.#goOn(box.puzzle);
    else return;
    event.preventDefault();
  }
}
