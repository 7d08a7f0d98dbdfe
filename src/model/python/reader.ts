import { GRAMMAR, LIMITS } from '../../locales/en/python.js';
import { nameCharacter, plainText } from '../expression/characters.js';
import type { Span } from '../expression/error.js';
import { python } from '../expression/python.js';
import { clip } from '../problem.js';
import { fail, lack, lackIn, misread, raise } from './error.js';
import {
  DEDENT,
  INDENT,
  KEYWORDS_BEYOND,
  NEWLINE,
  tokenize,
  type Token,
  type Tokens,
} from './tokenize.js';
import type { Statement } from './tree.js';

const MOST_NESTING = 50;

/** Wherever one of these stops the parser, the program may still be valid. */
const BEYOND = [...KEYWORDS_BEYOND, '{', '@', '@=', ':=', '...'];

/** The parsers' place in the tokens, and what to say when they cannot go on. */
export class Reader {
  /** Every name that an expression has read so far. */
  readonly names: Token[] = [];
  readonly source: string;
  readonly #read: Tokens;
  #position = 0;
  #nesting = 0;

  constructor(source: string) {
    this.source = source;
    this.#read = tokenize(source);
  }

  get next(): Token {
    const token = this.peek(0) ?? raise(this.#read.fault!);
    return token.fault ? raise(token.fault) : token;
  }

  peek(offset: number): Token | undefined {
    return this.#read.tokens[this.#position + offset];
  }

  skip(): Token {
    const token = this.next;
    this.#position++;
    return token;
  }

  sees(...texts: string[]): boolean {
    return texts.includes(this.next.text);
  }

  take(...texts: string[]): Token | undefined {
    return this.sees(...texts) ? this.skip() : undefined;
  }

  expect(text: string): Token {
    return this.take(text) ?? this.refuse(text);
  }

  name(): Token {
    return this.next.isName ? this.skip() : this.refuse();
  }

  /** From the start of something to the end of what has been read. */
  since({ start }: Span): Span {
    return { start, end: this.peek(-1)!.end };
  }

  /** Items with commas between them, and perhaps one after, up to a closing bracket. */
  list<Item>(closer: string, item: () => Item): Item[] {
    const items = [];
    while (!this.sees(closer)) {
      items.push(item());
      if (!this.take(',')) break;
    }
    this.expect(closer);
    return items;
  }

  nested<Part>(read: () => Part): Part {
    if (++this.#nesting > MOST_NESTING) fail('stopped', LIMITS.depth, this.next);
    const part = read();
    this.#nesting--;
    return part;
  }

  /** Reads a block. One that has what the lab lacks is passed over, and stops only a run that enters it. */
  leniently(read: () => Statement[]): Statement[] {
    const [start, nesting] = [this.#position, this.#nesting];
    try {
      return read();
    } catch (thrown) {
      const error = lackIn(thrown);
      if (this.#read.unclosed) raise(error);
      [this.#position, this.#nesting] = [start, nesting];
      return this.#skipBlock() ? [{ kind: 'lack', error }] : raise(error);
    }
  }

  /** Gives false if the tokens end before the block does. */
  #skipBlock(): boolean {
    let depth = 0;
    while (this.peek(0)) {
      const { text } = this.peek(0)!;
      this.#position++;
      if (text === INDENT) depth++;
      if (text === DEDENT) depth--;
      const isEnd = [NEWLINE, DEDENT].includes(text) && this.peek(0)?.text !== INDENT;
      if (isEnd && !depth) return true;
    }
    return false;
  }

  /** Refuses the next token, where `wanted` would have done. */
  refuse(wanted?: string): never {
    const { next } = this;
    const { unclosed } = this.#read;
    const text = clip(next.text);
    const previous = this.peek(-1);
    if (BEYOND.includes(text)) lack(text, next);
    if (text === INDENT) fail('IndentationError', GRAMMAR.indented, next);
    if (unclosed && unclosed.start < next.start) {
      misread(GRAMMAR.unclosed({ text: unclosed.text }), unclosed);
    }
    if (text === NEWLINE && previous) {
      const problem = wanted
        ? GRAMMAR.missing({ text: wanted })
        : GRAMMAR.unfinished({ text: clip(previous.text) });
      misread(problem, previous);
    }
    if (text === 'if' && previous?.text === 'else') {
      misread(GRAMMAR.mend({ text: 'else if', mend: 'elif' }), next);
    }
    if (/^[\s\p{C}]$/u.test(text)) misread(GRAMMAR.unseen({ name: nameCharacter(text) }), next);
    const mend = next.isName || next.value !== undefined ? text : mendFor(text);
    misread(
      mend && mend !== text ? GRAMMAR.mend({ text, mend }) : GRAMMAR.unexpected({ text }),
      next,
    );
  }
}

/** CPython refuses a character that only looks right, so that gets advice too. */
function mendFor(text: string): string {
  // An expression has no use for square brackets or `is`, but a program has.
  const mend = /^[^\w[\]]/.test(text) && python.mends[text];
  return mend || plainText(text).replace(/[“”„]/, '"').replace(/[‘’]/, "'");
}
