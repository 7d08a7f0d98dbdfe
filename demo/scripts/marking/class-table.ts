import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { reactive } from '../../../src/elements/shared/reactive.js';
import { inEnglish } from '../../../src/locales/english.js';
import { sumOf } from '../../../src/model/homework/marks.js';
import { senderRemarks } from '../../../src/model/homework/remarks.js';
import {
  labelOf,
  type Cell,
  type Entry,
  type Student,
} from '../../../src/model/homework/roster.js';
import { counted, figure, PageElement, shortPath } from '../teacher/common.js';
import type { Desk, MarkedClass } from './desk.js';
import type { ReviewRequest } from './review-dialog.js';

const ROWS_AT_ONCE = 200;

/** A number is the index of a task. */
type Column = 'name' | 'total' | number;

const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });

function shadeOf({ score, status }: Cell): string {
  if (score === null) return 'to-mark';
  if (score === 1) return 'full';
  if (score) return 'part';
  return status === 'not-started' ? 'blank' : 'none';
}

const TEXTS_BY_SHADE: Partial<Record<string, string>> = {
  'to-mark': 'To mark',
  blank: 'Not begun',
};

/** Students who rank alike go by name. Work that awaits a mark sorts below a zero. */
function rankOf({ counted }: Student, column: Column): number {
  if (column === 'name') return 0;
  if (column === 'total') return counted.points;
  return counted.cells[column]?.points ?? -1;
}

export class ClassTable extends PageElement {
  static override properties = { marked: {} };

  declare marked: MarkedClass;
  declare desk: Desk;

  readonly #state = reactive<{
    column: Column;
    isDescending: boolean;
    filter: string;
    shown: number;
  }>(this, {
    column: 'name',
    isDescending: false,
    filter: '',
    shown: ROWS_AT_ONCE,
  });

  get #students(): Student[] {
    const { column, isDescending, filter } = this.#state;
    const wanted = filter.trim().toLowerCase();
    const students = this.marked.students
      .filter((student) => labelOf(student).toLowerCase().includes(wanted))
      .sort(
        (a, b) =>
          rankOf(a, column) - rankOf(b, column) || NAME_ORDER.compare(labelOf(a), labelOf(b)),
      );
    return isDescending ? students.reverse() : students;
  }

  #review(entry: Entry, task: number): void {
    const order = this.#students.flatMap(({ entries }) => entries.map(({ key }) => key));
    const detail: ReviewRequest = { order, entry: entry.key, task };
    this.dispatchEvent(new CustomEvent('review', { detail }));
  }

  #heading(column: Column, title: string, points?: number) {
    const isSorted = column === this.#state.column;
    const { isDescending } = this.#state;
    const direction = isDescending ? 'descending' : 'ascending';
    const sort = () =>
      Object.assign(this.#state, { column, isDescending: isSorted && !isDescending });
    return html`<th scope="col" aria-sort=${isSorted ? direction : nothing}>
      <button @click=${sort}>
        <span>${title}</span>
        ${points === undefined ? nothing : html`<small>of ${figure(points)}</small>`}
      </button>
    </th>`;
  }

  #cell(student: Student, entry: Entry, task: number) {
    const cell = entry.cells[task]!;
    const shade = shadeOf(cell);
    const text = TEXTS_BY_SHADE[shade] ?? figure(cell.points!);
    const flags = [
      entry.paper.marks.problems.some((problem) => problem.task === cell.id) && 'refused',
      entry === student.counted && this.marked.likenesses.get(student)?.has(task) && 'identical',
      cell.correction?.score !== undefined && 'your mark',
      cell.correction?.comment && 'comment',
    ].filter(Boolean);
    const label = [text, ...flags, labelOf(student), this.marked.assignment.tasks[task]!.title];
    return html`<td>
      <button
        class="mark ${shade}"
        aria-label=${label.join(', ')}
        @click=${() => this.#review(entry, task)}
      >
        ${text} ${flags.length ? html`<small>${flags.join(', ')}</small>` : nothing}
      </button>
    </td>`;
  }

  #choice(student: Student, entry: Entry) {
    return html`<label class="choice">
      <input
        type="radio"
        name=${student.key}
        .checked=${entry === student.counted}
        @change=${() => this.desk.choose(student.key, entry.key)}
      />
      <span
        >${entry === student.counted ? 'Counts' : 'Does not count'}:
        ${shortPath(entry.paper.file)}</span
      >
    </label>`;
  }

  #row(student: Student, entry: Entry) {
    const remarks = [
      ...senderRemarks(entry).map(inEnglish),
      ...entry.paper.marks.problems.flatMap(({ task, message }) =>
        task === undefined ? [message] : [],
      ),
    ];
    return html`<tr class=${entry === student.counted ? '' : 'uncounted'}>
      <th scope="row">
        <bdi>${labelOf(student)}</bdi>
        ${remarks.length ? html`<small>${remarks.join(' ')}</small>` : nothing}
        ${student.entries.length > 1 ? this.#choice(student, entry) : nothing}
      </th>
      <td class="total">
        <b>${figure(entry.points)}</b>${entry.isFinished ? nothing : html` <small>so far</small>`}
      </td>
      ${entry.cells.map((_, task) => this.#cell(student, entry, task))}
    </tr>`;
  }

  protected override render() {
    const { tasks } = this.marked.assignment;
    const students = this.#students;
    const hidden = students.length - this.#state.shown;
    const filter = ({ target }: Event) => (this.#state.filter = (target as HTMLInputElement).value);
    return html`<section class="panel" aria-labelledby="marks-title">
      <div class="heading">
        <h2 id="marks-title">Marks</h2>
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          @input=${filter}
        />
      </div>
      <p>Choose a mark to see the work, change the mark or add a comment.</p>
      <div class="scroller">
        <table aria-labelledby="marks-title">
          <thead>
            <tr>
              ${this.#heading('name', 'Student')} ${this.#heading('total', 'Total', sumOf(tasks))}
              ${tasks.map(({ title, points }, index) => this.#heading(index, title, points))}
            </tr>
          </thead>
          ${repeat(
            students.slice(0, this.#state.shown),
            ({ key }) => key,
            (student) =>
              html`<tbody>
                ${student.entries.map((entry) => this.#row(student, entry))}
              </tbody>`,
          )}
        </table>
      </div>
      ${students.length ? nothing : html`<p>No student has that in their name.</p>`}
      ${
        hidden > 0
          ? html`<button class="plain more" @click=${() => (this.#state.shown += ROWS_AT_ONCE)}>
              Show ${counted(Math.min(hidden, ROWS_AT_ONCE), 'more student')}
            </button>`
          : nothing
      }
    </section>`;
  }
}
