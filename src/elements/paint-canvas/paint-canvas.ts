import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Drawing } from '../../model/paint/drawing.js';
import type { Brush, Stroke } from '../../model/paint/stroke.js';
import { ArcadeElement, emit } from '../shared/arcade-element.js';
import { download, mayBlockDownloads } from '../shared/download.js';
import { iconButton, REDO, TRASH, UNDO } from '../shared/icons.js';
import { historyKey } from '../shared/keys.js';
import { isStarting, ownAccessor } from '../shared/settings.js';
import { noticeStyles } from '../shared/store-notice.js';
import { cornerStyles } from '../shared/surface.js';
import { theme } from '../shared/theme.js';
import { Autosave } from './autosave.js';
import { colorsSetting, DEFAULT_COLORS, isColor, splitColors } from './colors.js';
import {
  BRUSH_WIDTHS,
  brushButtons,
  copyBox,
  fillPalette,
  palette,
  saveButton,
} from './controls.js';
import { FormValue } from './form-value.js';
import { toPNG } from './painter.js';
import { Pen } from './pen.js';
import { Sheet } from './sheet.js';
import { styles } from './styles.js';
import { text } from './text.js';

/**
 * A paint box for mouse, touch, pen and keyboard. In a form, it submits its drawing as SVG text.
 *
 * @tag paint-canvas
 * @attr {string} name - The name under which a surrounding form submits the drawing.
 * @attr {boolean} disabled - Stops the player from drawing, and leaves the drawing out of the form.
 * @fires {PaintCanvasChangeEvent} paint-canvas-change - The drawing changed, other than by writing `strokes`.
 * @csspart surface - The sheet.
 * @csspart toolbar - The buttons above the sheet.
 * @csspart palette - The colored rectangles.
 */
export class PaintCanvas extends ArcadeElement {
  /** @internal */
  static formAssociated = true;
  static override styles = [theme, cornerStyles, noticeStyles, styles];
  static override properties = {
    colors: colorsSetting,
    disabled: ownAccessor,
    name: ownAccessor,
    storageKey: { attribute: 'storage-key' },
  };

  /** The palette. */
  colors = DEFAULT_COLORS;
  /** Keeps the drawing in the browser's storage, under this key. */
  declare storageKey?: string;

  #drawing = new Drawing([], isColor);
  #palette: string[] = [];
  #brush: Brush = { color: '', width: BRUSH_WIDTHS[1], erase: false };
  #isDisabled = false;
  #textToCopy = '';
  #announcement = '';

  readonly #pen = new Pen(
    this,
    () => this.#brush,
    (stroke) => this.#report(this.#drawing.add(stroke)),
  );
  readonly #sheet = new Sheet(
    this,
    this.#pen,
    () => this.#drawing.top,
    (announcement) => (this.#announcement = announcement),
  );
  readonly #formValue = new FormValue(this, () => this.toSVG());
  readonly #autosave = new Autosave(this, {
    drawing: () => this.#drawing,
    isBusy: () => this.#pen.isDown,
    open: (saved) => this.#open(saved),
  });

  constructor() {
    super();
    // Lit could take over strokes that were assigned before the tag was defined, but malformed
    // ones would then stop it from ever rendering.
    if (Object.hasOwn(this, 'strokes')) {
      const { strokes } = this;
      Reflect.deleteProperty(this, 'strokes');
      try {
        this.strokes = strokes;
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** The name under which a surrounding form submits the drawing. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | null | undefined) {
    if (name) this.setAttribute('name', name);
    else this.removeAttribute('name');
  }

  /** Stops the player from drawing, and leaves the drawing out of the form. */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  set disabled(isDisabled: boolean) {
    this.toggleAttribute('disabled', !!isDisabled);
  }

  /** The drawing, oldest stroke first. Writing it can be undone; malformed strokes throw a `StrokeError`. */
  get strokes(): Stroke[] {
    return this.#drawing.strokes;
  }

  set strokes(strokes: readonly Stroke[]) {
    const { holdsEarlierWork } = this.#autosave;
    // A starter that gives way to saved work is still checked.
    const drawing = holdsEarlierWork && isStarting(this) ? new Drawing([], isColor) : this.#drawing;
    if (!drawing.replace(strokes)) return;
    if (!holdsEarlierWork) this.#autosave.changed();
    this.#refresh();
  }

  /** The drawing as a PNG of 800 × 600 pixels. */
  toBlob(): Promise<Blob> {
    return toPNG(this.#drawing.top);
  }

  /** The drawing as the text of an SVG file. */
  toSVG(): string {
    return this.#drawing.toSVG();
  }

  /** Takes back the latest stroke or other change. */
  undo(): void {
    this.#pen.lift();
    this.#report(this.#drawing.undo());
  }

  /** Brings back what was last undone. */
  redo(): void {
    this.#pen.lift();
    this.#report(this.#drawing.redo());
  }

  /** Blanks the sheet. This can be undone. */
  clear(): void {
    this.#pen.lift();
    this.#report(this.#drawing.clear());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Now, so that a script can read the saved strokes as soon as it has added the tag.
    this.#autosave.key = this.storageKey ?? '';
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this.#formValue.form = form;
  }

  /** @internal */
  formResetCallback(): void {
    this.clear();
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    this.#pen.lift();
    this.#isDisabled = isDisabled;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#autosave.key = this.storageKey ?? '';
    if (!changed.has('colors')) return;
    this.#palette = splitColors(this.colors);
    if (!this.#palette.includes(this.#brush.color)) this.#choose({ color: this.#palette[0] });
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('colors')) fillPalette(this.renderRoot);
  }

  protected override render(): TemplateResult {
    const { canUndo, canRedo, top } = this.#drawing;
    return html`<div class="frame" ?inert=${this.#isDisabled} @keydown=${this.#useHistoryKey}>
      ${this.#autosave.renderNotice(() => this.#sheet.focus())}
      <div class="toolbar" part="toolbar">
        ${brushButtons(this.#brush, this.#choose)}
        <div>
          ${iconButton(text.undo, UNDO, () => this.undo(), canUndo)}
          ${iconButton(text.redo, REDO, () => this.redo(), canRedo)}
          ${iconButton(text.clear, TRASH, () => this.clear(), !!top)}
        </div>
        <div>
          ${saveButton('PNG', async () => this.#save(await this.toBlob(), 'png'))}
          ${saveButton('SVG', () =>
            this.#save(new Blob([this.toSVG()], { type: 'image/svg+xml' }), 'svg'),
          )}
        </div>
      </div>
      ${this.#sheet.render()} ${palette(this.#palette, this.#brush, this.#choose)}
      ${this.#sheet.renderHints()} ${this.#textToCopy ? copyBox(this.#textToCopy) : nothing}
      <p class="unseen" role="status">${this.#announcement}</p>
    </div>`;
  }

  readonly #choose = (changes: Partial<Brush>): void => {
    this.#brush = { ...this.#brush, ...changes };
    this.requestUpdate();
  };

  #useHistoryKey(event: KeyboardEvent): void {
    const move = historyKey(event);
    if (!move) return;
    event.preventDefault();
    this[move]();
  }

  #save(file: Blob, extension: string): void {
    download(file, `${text.fileName}.${extension}`);
    if (mayBlockDownloads()) this.#textToCopy = this.toSVG();
    this.requestUpdate();
  }

  /** What was on the sheet stays one undo away, but a reload leaves nothing to undo. */
  #open(saved: Drawing): void {
    const before = this.#drawing.top;
    if (this.#drawing.canUndo || before) this.#drawing.replace(saved.strokes);
    else this.#drawing = saved;
    this.#refresh();
    if (this.#drawing.top !== before) emit(this, 'paint-canvas-change');
  }

  #report(hasChanged: boolean): void {
    if (!hasChanged) return;
    this.#announcement = text.count(this.#drawing.top?.count ?? 0);
    this.#autosave.changed();
    this.#refresh();
    emit(this, 'paint-canvas-change');
  }

  #refresh(): void {
    this.#textToCopy = '';
    this.requestUpdate();
  }
}
