import type { LitElement, ReactiveController } from 'lit';
import { clamp, type Point } from '../../../../model/geometry.js';
import { SizeWatcher } from '../../../shared/size-watcher.js';
import type { Camera, Cover } from '../camera.js';
import type { View } from '../view.js';
import type { Card } from './card.js';

/** Between a card and the surface's edge, as in its styles, and between a card and its cell. */
const GAP = 8;
/** Taken by the buttons at the right edge. */
const BUTTONS_WIDTH = 50;

/** To the right or left of the cell where there is room, else at the far end above or below it. */
function placeBeside(dialog: HTMLElement, cell: Point, camera: Camera): Cover {
  const { x, y } = camera.cornerOf(cell);
  const { offsetWidth: width, offsetHeight: height, style } = dialog;
  const left = [x + camera.cell + GAP, x - width - GAP].find(
    (edge) => edge >= 0 && edge + width < camera.width - BUTTONS_WIDTH,
  );
  const depth = clamp((y + camera.cell / 2) / camera.height, 0, 1);
  const isBelow = depth < 0.5;
  style.left = `${left ?? GAP}px`;
  style.setProperty('--_depth', String(left === undefined ? Number(isBelow) : depth));
  return left === undefined ? { cell, [isBelow ? 'bottom' : 'top']: height + 2 * GAP } : {};
}

/** Leaves the city the larger of the spaces beside and above a card in the bottom left corner. */
function cornerCover({ offsetWidth, offsetHeight }: HTMLElement, camera: Camera): Cover {
  const [beside, above] = [{ left: offsetWidth + GAP }, { bottom: offsetHeight + GAP }];
  return camera.fittedCell(beside) > camera.fittedCell(above) ? beside : above;
}

/** Keeps a card from hiding what it is about, by moving the card or else the city. */
export class Placement implements ReactiveController {
  readonly #view: View;
  readonly #card: () => Card | undefined;
  readonly #dialog: () => HTMLElement | null;
  #placed?: Card;

  constructor(host: LitElement, view: View, card: () => Card | undefined) {
    this.#view = view;
    this.#card = card;
    this.#dialog = () => host.renderRoot?.querySelector('dialog') ?? null;
    new SizeWatcher(host, this.#dialog, this.#place);
    new SizeWatcher(host, () => this.#dialog() && view.surface, this.#place);
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#card() !== this.#placed) this.#place();
  }

  readonly #place = (): void => {
    const card = (this.#placed = this.#card());
    const dialog = this.#dialog();
    this.#view.avoid((camera) => {
      if (!dialog) return {};
      if (card?.cell) return placeBeside(dialog, card.cell, camera);
      return card?.name === 'replay' ? cornerCover(dialog, camera) : {};
    });
  };
}
