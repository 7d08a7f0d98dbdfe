import { define } from '../shared/define.js';
import type {
  TruxFalsyGenerationCompleteEvent,
  TruxFalsyPuzzle,
  TruxFalsySolveEvent,
} from './events.js';
import { TruxFalsy } from './trux-falsy.js';

define('trux-falsy', TruxFalsy);

export {
  TruxFalsy,
  type TruxFalsyGenerationCompleteEvent,
  type TruxFalsyPuzzle,
  type TruxFalsySolveEvent,
};

declare global {
  interface HTMLElementTagNameMap {
    'trux-falsy': TruxFalsy;
  }
  interface GlobalEventHandlersEventMap {
    'trux-falsy-solve': TruxFalsySolveEvent;
    'trux-falsy-generation-complete': TruxFalsyGenerationCompleteEvent;
  }
}
