// The script of the page in a SCORM package.
import '../../elements/assignment/index.js';
