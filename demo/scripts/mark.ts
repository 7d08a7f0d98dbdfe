import { MarkingPage } from './marking/marking-page.js';
import { ClassTable } from './marking/class-table.js';
import { GradebookStep } from './marking/gradebook-step.js';
import { ReviewDialog } from './marking/review-dialog.js';

customElements.define('class-table', ClassTable);
customElements.define('gradebook-step', GradebookStep);
customElements.define('review-dialog', ReviewDialog);
customElements.define('marking-page', MarkingPage);
