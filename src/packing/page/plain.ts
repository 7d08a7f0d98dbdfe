// The script of the one-file page.
import '../../elements/assignment/index.js';
import { askForHeight } from '../../framing/height.js';
import { reportToParent } from '../../framing/report.js';

askForHeight(document.body);
reportToParent(document.querySelector('arcade-assignment')!);
