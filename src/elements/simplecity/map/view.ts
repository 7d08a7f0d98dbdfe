import type { LitElement, ReactiveController } from 'lit';
import type { Point } from '../../../model/geometry.js';
import type { ReadonlyHistory } from '../../../model/simplecity/history.js';
import { PositionWatcher } from '../../shared/position-watcher.js';
import { SizeWatcher } from '../../shared/size-watcher.js';
import { surfaceMatrix, toSurface, toViewport } from '../../shared/surface.js';
import type { GameLink } from '../game/game-link.js';
import { Camera, type Cover } from './camera.js';
import { Painter } from './painter.js';

/** Keeps the picture of the city in step with the game, the camera and the page's layout. */
export class View implements ReactiveController {
  readonly camera = new Camera();
  readonly painter = new Painter(this.camera);
  readonly #host: LitElement;
  readonly #link: GameLink;
  readonly #position = new PositionWatcher(() => this.publishBox());
  #fittedFor?: ReadonlyHistory;

  constructor(link: GameLink) {
    this.#link = link;
    this.#host = link.host;
    new SizeWatcher(
      this.#host,
      () => this.surface,
      (width, height) => this.#resize(width, height),
    );
    this.#host.addController(this);
  }

  get surface(): HTMLElement | null {
    return this.#host.renderRoot?.querySelector<HTMLElement>('.surface') ?? null;
  }

  /** Where a pointer is on the surface. */
  locate(event: MouseEvent): Point {
    return toSurface(this.#matrix, event);
  }

  cellRect(cell: Point): DOMRect {
    if (!this.#measure()) return new DOMRect();
    const { x, y } = this.camera.cornerOf(cell);
    return toViewport(this.#matrix, x, y, this.camera.cell, this.camera.cell);
  }

  /** Every change of the camera goes through here. It needs no render. */
  move(change: (camera: Camera) => void): void {
    if (!this.#measure()) return;
    change(this.camera);
    this.painter.move();
    this.#placeMarks();
  }

  /** Makes room for a card. `coverIn` sees the camera as it would be with none. */
  avoid(coverIn: (camera: Camera) => Cover): void {
    const { camera } = this;
    camera.avoid({});
    if (!this.#measure()) return;
    camera.avoid(coverIn(camera));
    this.painter.redraw();
    this.#placeMarks();
  }

  publishBox(): void {
    const { width, height } = this.camera;
    const isVisible = width && this.surface?.offsetWidth;
    this.#link.game.signal(
      'box',
      isVisible ? { matrix: () => this.#matrix, width, height } : undefined,
    );
  }

  hostUpdated(): void {
    const { history, overlay } = this.#link.game.session;
    if (!history || !this.surface?.isConnected) return this.#stop();
    const isNewGame = history !== this.#fittedFor;
    this.#fittedFor = history;
    if (isNewGame) this.camera.fit(history.city.size);
    if (!this.painter.shows(history.city, overlay)) this.painter.show(history.city, overlay);
    else if (isNewGame) this.painter.redraw();
    this.#placeMarks();
  }

  hostDisconnected(): void {
    this.#link.game.signal('box', undefined);
    this.#stop();
  }

  get #matrix(): DOMMatrix {
    return surfaceMatrix(this.surface!, this.camera.width, this.camera.height);
  }

  /** A key or a page may need the size before it has been observed. Tells whether there is one. */
  #measure(): boolean {
    const { surface, camera } = this;
    if (!camera.width && surface?.clientWidth)
      camera.resize(surface.clientWidth, surface.clientHeight);
    return !!surface && !!camera.width;
  }

  #resize(width: number, height: number): void {
    this.camera.resize(width, height);
    this.painter.redraw();
    this.#placeMarks();
    this.publishBox();
    this.#position.watch(this.surface!);
  }

  #placeMarks(): void {
    const { x, y, cell } = this.camera;
    this.surface
      ?.querySelector('.marks')
      ?.setAttribute('transform', `translate(${x} ${y})scale(${cell})`);
  }

  #stop(): void {
    this.painter.stop();
    this.#position.stop();
  }
}
