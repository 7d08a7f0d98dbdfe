export interface Level {
  readonly name: string;
  /** The reference answer in Python, from which the target and the star limits follow. */
  readonly answer: string;
  /** Code stands between backticks. */
  readonly hint: string;
  /** Given only where swapping Python's words for C's, and undoing chains, is not enough. */
  readonly cAnswer?: string;
  readonly cHint?: string;
}

export interface Generation {
  readonly name: string;
  /** The operators that it brings in, as Python spells them. */
  readonly teaches: string;
  /** Progress is stored by position, so a new level goes at the end. */
  readonly levels: readonly Level[];
}
