import { define } from '../shared/define.js';
import { ArcadeAssignment } from './arcade-assignment.js';

define('arcade-assignment', ArcadeAssignment);

export { ArcadeAssignment };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-assignment': ArcadeAssignment;
  }
}
