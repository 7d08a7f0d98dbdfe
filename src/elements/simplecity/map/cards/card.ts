import type { TemplateResult } from 'lit';
import type { Phrase } from '../../../../locales/catalog.js';
import type { Point } from '../../../../model/geometry.js';
import type { GameLink } from '../../game/game-link.js';

/** What one dialog shows. `render` runs on every update, so the figures stay current. */
export interface Card {
  readonly name: string;
  readonly title: Phrase;
  readonly picture?: TemplateResult;
  /** The cell that it is about. */
  readonly cell?: Point;
  render(): TemplateResult;
  /** Whether what it is about has gone, so that it should close. */
  isStale?(): boolean;
  onClose?(): void;
}

export interface CardHost {
  readonly link: GameLink;
  toggle(name: 'replay'): void;
  /** Tells whether a file is known to have been written. */
  save(): Promise<boolean>;
  close(): void;
}
