/** The work that a search may do. The model has no clock, so each step adds about its nanoseconds. */
export class Meter {
  done = 0;
  readonly total: number;

  constructor(total: number) {
    this.total = total;
  }

  get isSpent(): boolean {
    return this.done >= this.total;
  }
}

/** Part of a search, which pauses now and then so that progress can be told and a cancel heard. */
export type Steps<Result> = Generator<void, Result, void>;
