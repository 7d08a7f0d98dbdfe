// The script of the one-file page.
import '../../elements/assignment/index.js';
