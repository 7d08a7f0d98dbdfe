import { define } from '../shared/define.js';
import type { SimpleCityEventMap } from './events.js';
import { SimpleCityMap } from './map/simplecity-map.js';
import { SimpleCityMenu } from './menu/simplecity-menu.js';
import { SimpleCitySideMenu } from './side-menu/simplecity-side-menu.js';
import { SimpleCityGame } from './simplecity-game.js';

define('simplecity-menu', SimpleCityMenu);
define('simplecity-map', SimpleCityMap);
define('simplecity-side-menu', SimpleCitySideMenu);
define('simplecity-game', SimpleCityGame);

export type { Overlay, Tool } from '../../model/simplecity/tools.js';
export type { SimpleCityEventMap } from './events.js';
export { SimpleCityGame, SimpleCityMap, SimpleCityMenu, SimpleCitySideMenu };

declare global {
  interface HTMLElementTagNameMap {
    'simplecity-menu': SimpleCityMenu;
    'simplecity-map': SimpleCityMap;
    'simplecity-side-menu': SimpleCitySideMenu;
    'simplecity-game': SimpleCityGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's map
  interface GlobalEventHandlersEventMap extends SimpleCityEventMap {}
}
