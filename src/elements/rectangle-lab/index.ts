import { define } from '../shared/define.js';
import { RectangleLab } from './rectangle-lab.js';

define('rectangle-lab', RectangleLab);

export { RectangleLab };

declare global {
  interface HTMLElementTagNameMap {
    'rectangle-lab': RectangleLab;
  }
}
