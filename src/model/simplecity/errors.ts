/** A move that the rules do not allow. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
}

/** Text that cannot be opened as a city. */
export class SaveFileError extends Error {
  override readonly name = 'SaveFileError';
  /** The line at fault, counted from 1. */
  readonly line: number;

  constructor(cause: string, line: number) {
    super(`Line ${line}: ${cause}`);
    this.line = line;
  }
}

/** Quotes a piece of bad input, cut short so that it cannot swamp the message. */
export const quote = (text: string): string =>
  `"${text.length > 24 ? `${text.slice(0, 24)}…` : text}"`;
