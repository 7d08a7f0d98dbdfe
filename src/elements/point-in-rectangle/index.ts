import { define } from '../shared/define.js';
import { PointInRectangle, type PointInRectanglePlaceEvent } from './point-in-rectangle.js';

define('point-in-rectangle', PointInRectangle);

export { PointInRectangle, type PointInRectanglePlaceEvent };

declare global {
  interface HTMLElementTagNameMap {
    'point-in-rectangle': PointInRectangle;
  }
  interface GlobalEventHandlersEventMap {
    'point-in-rectangle-place': PointInRectanglePlaceEvent;
  }
}
