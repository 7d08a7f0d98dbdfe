import { html, render } from 'lit';
import {
  BODY_HEIGHT,
  BODY_WIDTH,
  frontOf,
  WORLD_SIZE,
  type Car,
} from '../../model/car-game/car.js';
import type { Round } from '../../model/car-game/round.js';
import type { Point } from '../../model/geometry.js';
import { surfaceMatrix, toViewport } from '../shared/surface.js';
import { carArt } from './art.js';
import { keyOf } from './car-keys.js';

/** The length of the `rise` animation. */
const NOTE_SECONDS = 0.9;

const percent = (units: number) => `${(100 * units) / WORLD_SIZE}%`;

/** Maps world units, with `y` upward, to the viewport. */
export const worldMatrix = (surface: Element): DOMMatrix =>
  surfaceMatrix(surface, WORLD_SIZE, -WORLD_SIZE).translate(0, -WORLD_SIZE);

export const bodyRect = (matrix: DOMMatrix, { x, y, unit }: Car): DOMRect =>
  toViewport(matrix, x - (BODY_WIDTH / 2) * unit, y, BODY_WIDTH * unit, BODY_HEIGHT * unit);

/**
 * The cars, and the notes that rise from a hit or a miss. Each car is painted once and then only
 * shifted, so a frame needs no template, layout or paint.
 */
export class TrafficView {
  readonly element = document.createElement('div');
  readonly #sprites = new Map<number, HTMLElement>();
  /** Each note with the game time at which it goes. No timer is needed, and a pause holds it. */
  readonly #notes = new Map<HTMLElement, number>();
  readonly #onArrival: (car: Car) => void;
  #round?: Round;

  constructor(onArrival: (car: Car) => void) {
    this.#onArrival = onArrival;
  }

  draw(round: Round): void {
    const { cars, time, phase } = round;
    if (round !== this.#round) this.#clear();
    this.#round = round;
    const gone = new Set(this.#sprites.keys());
    for (const car of cars) {
      gone.delete(car.id);
      const { style } = this.#sprites.get(car.id) ?? this.#addSprite(car);
      // Not a percentage of the car: WebKit rounds its width, and the error would grow as it drives.
      style.transform = `translateX(${(100 * car.x) / WORLD_SIZE}cqw)`;
      // The rules remove a car while it is still in full view, so it fades over its last unit.
      style.opacity = `${Math.min(WORLD_SIZE - frontOf(car) + 0.2, 1)}`;
    }
    for (const id of gone) {
      this.#sprites.get(id)!.remove();
      this.#sprites.delete(id);
    }
    for (const [note, end] of this.#notes) {
      if (time < end && phase !== 'ended') break;
      note.remove();
      this.#notes.delete(note);
    }
  }

  addNote(kind: string, message: string, { x, y }: Point, time: number): void {
    const note = this.#add(`note ${kind}`, y, html`<b>${message}</b>`);
    note.style.setProperty('--x', percent(x));
    this.#notes.set(note, time + NOTE_SECONDS);
  }

  /** Another round has other cars under the same ids. */
  #clear(): void {
    this.element.replaceChildren();
    this.#sprites.clear();
    this.#notes.clear();
  }

  #addSprite(car: Car): HTMLElement {
    const sprite = this.#add(`car ${car.color}`, car.y, html`${carArt}<kbd>${keyOf(car)}</kbd>`);
    sprite.style.width = percent(BODY_WIDTH * car.unit);
    this.#sprites.set(car.id, sprite);
    this.#onArrival(car);
    return sprite;
  }

  #add(className: string, y: number, content: unknown): HTMLElement {
    const child = this.element.appendChild(document.createElement('div'));
    child.className = className;
    child.style.bottom = percent(y);
    render(content, child);
    return child;
  }
}
