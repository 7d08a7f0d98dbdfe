import { define } from '../shared/define.js';
import { CarClickGame } from './car-click-game.js';
import type { CarClickGameHitEvent, CarClickGamePhaseChangeEvent } from './types.js';

define('car-click-game', CarClickGame);

export { CarClickGame, type CarClickGameHitEvent, type CarClickGamePhaseChangeEvent };

declare global {
  interface HTMLElementTagNameMap {
    'car-click-game': CarClickGame;
  }
  interface GlobalEventHandlersEventMap {
    'car-click-game-hit': CarClickGameHitEvent;
    'car-click-game-phase-change': CarClickGamePhaseChangeEvent;
  }
}
