/** A stretch of the source, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** An expression that cannot be read or worked out. `start` and `end` are offsets into its source. */
export class ExpressionError extends Error implements Span {
  override readonly name = 'ExpressionError';
  readonly start: number;
  readonly end: number;

  constructor(message: string, start: number, end: number) {
    super(message);
    this.start = start;
    this.end = end;
  }
}

export function refuse(message: string, { start, end }: Span): never {
  throw new ExpressionError(message, start, end);
}
