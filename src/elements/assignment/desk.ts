import { markOf } from '../../model/assignment-session/marks.js';
import type { Move } from '../../model/assignment-session/moves.js';
import type { AssignmentSession } from '../../model/assignment-session/session.js';
import { workOn } from '../../model/assignment-session/workbook.js';
import type { AssignmentTask } from '../../model/homework/assignment.js';
import type { WidgetElement } from '../shared/widget-element.js';
import { createTaskTag } from './task-tag.js';

/** A task's widget, and how it stood to the session when the two last agreed. */
interface Seat {
  readonly tag: WidgetElement & { pause?(): void };
  readonly terms: string;
  /** The session's work. */
  kept: string;
  /** The widget's. It may have refused some of the other, or have an opening text. */
  shown: string;
}

export interface DeskListener {
  /** A widget's work has changed, if only by one typed letter. Tells whether the session's did. */
  move(taskId: string, move: Move): boolean;
  /** A widget would have fired `arcade-result`. */
  report(): void;
}

/**
 * The widgets of the tasks that have been opened. Each is kept while another is shown, since it has
 * more than its `work`: a round under way, what can be undone, the view.
 */
export class Desk {
  readonly #session: AssignmentSession;
  readonly #listener: DeskListener;
  readonly #seats = new Map<string, Seat>();

  constructor(session: AssignmentSession, listener: DeskListener) {
    this.#session = session;
    this.#listener = listener;
  }

  /** A new one if the task has changed, or its work has other than by a move in this widget. */
  tagFor(task: AssignmentTask): WidgetElement {
    const seat = this.#seats.get(task.id);
    return (seat && this.#isCurrent(seat, task) ? seat : this.#seat(task)).tag;
  }

  /** Stops the clock of a task that is being left. */
  leave(task: AssignmentTask): void {
    this.#seats.get(task.id)?.tag.pause?.();
  }

  #termsOf({ widget, settings }: AssignmentTask): string {
    const { edition, isReview } = this.#session;
    return JSON.stringify([widget, settings, edition, isReview]);
  }

  #isCurrent({ terms, kept }: Seat, task: AssignmentTask): boolean {
    return kept === workOn(this.#session.book, task.id) && terms === this.#termsOf(task);
  }

  #seat(task: AssignmentTask): Seat {
    const kept = workOn(this.#session.book, task.id);
    const work = markOf(task, kept).problem ? '' : kept;
    const tag = createTaskTag(task, work, { review: this.#session.isReview });
    const seat = { tag, terms: this.#termsOf(task), kept, shown: tag.work };
    const collect = () => this.#collect(seat, task);
    tag.setAttribute('exportparts', 'surface');
    // Every change renders the widget, whereas it reports typing only after a pause.
    tag.addController({ hostUpdate: collect });
    tag.reportTo = () => {
      collect();
      this.#listener.report();
    };
    this.#seats.set(task.id, seat);
    return seat;
  }

  #collect(seat: Seat, task: AssignmentTask): void {
    const move = { from: seat.shown, to: seat.tag.work };
    const isInUse = this.#seats.get(task.id) === seat && seat.terms === this.#termsOf(task);
    if (move.to === move.from || !isInUse) return;
    seat.shown = move.to;
    if (this.#listener.move(task.id, move)) seat.kept = workOn(this.#session.book, task.id);
  }
}
