import { workOn, type Workbook } from '../assignment-session/workbook.js';
import type { AssignmentTask } from '../homework/assignment.js';
import { Lms, type ScormApi } from './api.js';
import { arriveAt, type Arrival } from './arrival.js';
import { credited, type Ledger } from './credit.js';
import { fit, type Fitted } from './fitting.js';
import { scoreFor, statusAfter } from './grade.js';
import { LmsRecord, type Report } from './record.js';
import {
  MAX_SUSPEND_DATA,
  readSuspendData,
  writeSuspendData,
  type Suspended,
} from './suspend-data.js';

/** Only an `open` visit writes. One that is `looking` is to review or to browse. */
export type Phase = 'open' | 'looking' | 'finished';

/** What is kept of one state of the workbook. */
interface Packing extends Fitted {
  readonly of: Workbook;
}

/**
 * One visit of a student to an assignment in an LMS. It keeps nothing anywhere else, so on a shared
 * computer there is nothing for the next student to find. Times are seconds since the visit began.
 */
export class LmsSession {
  /** The name that the LMS gives. */
  readonly student: string;
  /** The work with which the visit begins. */
  readonly resumed: Workbook;
  /** The LMS had work that could not be read. It is written over at the first change. */
  readonly wasUnreadable: boolean;
  readonly #tasks: readonly AssignmentTask[];
  readonly #record: LmsRecord;
  readonly #missed: readonly string[];
  #phase: Phase;
  #isRefused = false;
  #book: Workbook;
  #ledger: Ledger;
  #packing: Packing;
  /** The packing that the LMS has. */
  #accepted: Packing;
  #queue = Promise.resolve();

  /** Gives undefined, having written nothing, if the LMS does not let the visit begin. */
  static async begin(
    api: ScormApi,
    tasks: readonly AssignmentTask[],
  ): Promise<LmsSession | undefined> {
    const lms = new Lms(api);
    const arrival = arriveAt(lms);
    if (!arrival) return undefined;
    return new LmsSession(lms, tasks, arrival, await readSuspendData(arrival.suspendData));
  }

  private constructor(
    lms: Lms,
    tasks: readonly AssignmentTask[],
    arrival: Arrival,
    { ledger, kept, packed, isUnreadable }: Suspended,
  ) {
    this.student = arrival.student;
    this.resumed = this.#book = { ...kept.book, student: arrival.student };
    this.wasUnreadable = isUnreadable;
    this.#tasks = tasks;
    this.#record = new LmsRecord(lms, arrival);
    this.#missed = kept.lacking;
    this.#phase = arrival.isLooking ? 'looking' : 'open';
    this.#ledger = credited(ledger, tasks, kept.book);
    this.#packing = this.#accepted = { of: this.resumed, kept, packed };
    // Moodle takes a visit that leaves no status for a completed one.
    if (this.#phase === 'open') this.#send(this.#reportAt(0));
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The score that the LMS has accepted, if any. */
  get score(): number | undefined {
    return this.#record.accepted.score;
  }

  /** Whether the LMS turned down any of what it was last sent. */
  get isRefused(): boolean {
    return this.#isRefused;
  }

  /** Whether the LMS has accepted all of the present work that there is room for. */
  get isUpToDate(): boolean {
    return this.#accepted.of === this.#book && !this.#isRefused;
  }

  /** The ids of the tasks whose latest work is here, and too big for the LMS. */
  get tooBig(): string[] {
    const { of, kept } = this.#packing;
    return kept.lacking.filter((id) => workOn(kept.book, id) !== workOn(of, id));
  }

  /** The ids of the tasks whose work was too big on an earlier visit, and has not been touched since. */
  get missed(): string[] {
    return this.#missed.filter((id) => workOn(this.#book, id) === workOn(this.resumed, id));
  }

  /** Whether the LMS has all of this work. */
  keeps(book: Workbook): boolean {
    return book === this.#book && this.isUpToDate && !this.tooBig.length;
  }

  /** Call at each change. The score is ready to commit at once, and the work when this resolves. */
  take(book: Workbook): Promise<void> {
    this.#book = book;
    if (this.#phase !== 'open') return this.#queue;
    this.#ledger = credited(this.#ledger, this.#tasks, book);
    return (this.#queue = this.#queue.then(() => this.#pack()));
  }

  /** Sends whatever the LMS lacks, so any call retries one that was refused. */
  commit(seconds: number): void {
    if (this.#phase !== 'open') return;
    const report = this.#reportAt(seconds);
    if (this.#isRefused || !this.#record.holds(report)) this.#send(report);
    else this.#noteAccepted(report);
  }

  /** At the student's word. The visit stays open if the LMS refuses anything. */
  finish(seconds: number): void {
    if (this.#phase !== 'open') return;
    this.#send(this.#reportAt(seconds, true));
    this.#isRefused ||= !this.#record.finish();
    if (!this.#isRefused) this.#phase = 'finished';
  }

  /** As the page goes. A browser may drop these calls, so nothing is left to wait for them. */
  leave(seconds: number): void {
    if (this.#phase === 'finished') return;
    if (this.#phase === 'open') this.#send(this.#reportAt(seconds));
    this.#record.finish();
    this.#phase = 'finished';
  }

  async #pack(): Promise<void> {
    const book = this.#book;
    if (book === this.#packing.of) return;
    const fitted = await fit(this.#tasks, { book, lacking: this.missed }, this.#packing.kept.book);
    this.#packing = { of: book, ...fitted };
  }

  #reportAt(seconds: number, isFinishing = false): Report {
    const [tasks, ledger, book] = [this.#tasks, this.#ledger, this.#book];
    // An LMS that refuses the new work may still take the ledger with the old.
    const packings = book === this.resumed ? [] : [this.#packing, this.#accepted];
    const texts = packings.map(({ packed }) => writeSuspendData(ledger, packed));
    return {
      status: statusAfter(this.#record.status, tasks, { ledger, book, isFinishing }),
      score: scoreFor(ledger, tasks),
      suspendData: [...new Set(texts)].filter((text) => text.length <= MAX_SUSPEND_DATA),
      seconds,
    };
  }

  #send(report: Report): void {
    this.#isRefused = !this.#record.send(report);
    this.#noteAccepted(report);
  }

  #noteAccepted({ suspendData: [best] }: Report): void {
    if (best === this.#record.accepted.suspendData) this.#accepted = this.#packing;
  }
}
