import type { Engagement } from '../../shared/engagement.js';
import type { GameLink } from '../game/game-link.js';
import type { Aim } from './aim.js';
import type { Cards } from './cards/cards.js';
import type { View } from './view.js';

/** The parts of a map that its input acts on. */
export interface MapParts {
  readonly link: GameLink;
  readonly view: View;
  readonly aim: Aim;
  readonly cards: Cards;
  readonly engagement: Engagement;
}

export const ZOOM_STEP = 1.4;
