import { plainText } from '../../expression/characters.js';
import { dialectOf } from '../../expression/compile.js';
import type { Dialect, Syntax } from '../../expression/dialect.js';
import { python } from '../../expression/python.js';
import { FUNCTIONS, split, type Token } from '../../expression/tokenize.js';

export const COMPARISON = /^([<>]=?|[=!]=)$/;
export const JOINER = /^(and|or|,)$/;
/** What a condition ends at. */
export const LOGIC = /^(and|or|not|,|:|;)$/;
/** What one side of a comparison ends at. */
export const SIDE_END = /^(and|or|not|,|:|;|in|[<>]=?|[=!]=)$/;
/** What stands before a whole condition. */
export const BEFORE_CONDITION = /^(and|or|\(|)$/;
export const NUMBER = /^\d+$/;
export const VARIABLE = /^[xy]$/;
export const RAISED_DIGIT = /^[²³⁴-⁹]$/;

/** The first and the last of some words, by their places in a line. */
export type Stretch = readonly [first: number, last: number];

/** Any text as words and brackets, for finding slips where there is no tree to be had. */
export class Line {
  readonly source: string;
  readonly syntax: Syntax;
  readonly dialect: Dialect;
  readonly tokens: readonly Token[];
  /** What each token stands for, in small letters and as Python writes it: `and` for `&&` or `AND`. */
  readonly words: readonly string[];

  constructor(source: string, syntax: Syntax) {
    this.source = source;
    this.syntax = syntax;
    this.dialect = dialectOf(syntax);
    this.tokens = split(source, this.dialect);
    this.words = this.tokens.map(({ text }) => {
      const word = text.toLowerCase().replace(/\s/g, '');
      return Object.hasOwn(python.mends, word) ? python.mends[word]! : word;
    });
  }

  get isPython(): boolean {
    return this.syntax === 'python';
  }

  get last(): number {
    return this.words.length - 1;
  }

  /** Whether the word at a place is this one, or fits this pattern. Beyond the ends it is empty. */
  is(at: number, wanted: string | RegExp): boolean {
    const word = this.words[at] ?? '';
    return typeof wanted === 'string' ? word === wanted : wanted.test(word);
  }

  /** Whether any word of a stretch fits, however deep in brackets. */
  has([first, last]: Stretch, wanted: RegExp): boolean {
    return this.words.slice(first, last + 1).some((word) => wanted.test(word));
  }

  /** From a place, outward and over whole brackets: the place of a stop, an outer bracket or an end. */
  reach(from: number, step: 1 | -1, stop?: RegExp): number {
    const [inward, outward] = step > 0 ? '()' : ')(';
    let depth = 0;
    let at = from + step;
    for (; at in this.words; at += step) {
      if (this.is(at, inward!)) depth++;
      else if (this.is(at, outward!)) depth--;
      else if (depth === 0 && stop && this.is(at, stop)) break;
      if (depth < 0) break;
    }
    return at;
  }

  /** What stands between a place and the stop before it. */
  before(at: number, stop: RegExp): Stretch {
    return [this.reach(at, -1, stop) + 1, at - 1];
  }

  after(at: number, stop: RegExp): Stretch {
    return [at + 1, this.reach(at, 1, stop) - 1];
  }

  /** Where the number, name, call or brackets end that start at a place. */
  endOfValue(at: number): number {
    if (this.is(at, /^[-+~]$/) || FUNCTIONS.includes(this.words[at]!)) {
      return this.endOfValue(at + 1);
    }
    return this.is(at, '(') ? this.reach(at, 1) : at;
  }

  startOfValue(at: number): number {
    if (!this.is(at, ')')) return at;
    const opener = this.reach(at, -1);
    return FUNCTIONS.includes(this.words[opener - 1]!) ? opener - 1 : opener;
  }

  text([first, last]: Stretch): string {
    const start = this.tokens[first]?.start ?? this.source.length;
    return plainText(this.source.slice(start, this.#offsetAfter(last)));
  }

  /** The whole text with a stretch replaced. The player's own spacing stays, where it can. */
  replace([first, last]: Stretch, text: string): string {
    const head = plainText(this.source.slice(0, this.tokens[first]?.start));
    const tail = plainText(this.source.slice(this.#offsetAfter(last)));
    const isWord = /^(and|or|not)\b/.test(text);
    const start = isWord && /[^\s(]$/.test(head) ? ' ' : '';
    const end = /\b(and|or|not)$/.test(text) || (/\w$/.test(text) && /^\w/.test(tail)) ? ' ' : '';
    return `${head}${start}${text}${end}${tail}`.replace(/\s+/g, ' ').trim();
  }

  /** The dialect's own `and` or `or`. */
  spell(joiner: string): string {
    return this.dialect.precedence[joiner === 'or' ? 0 : 1]!;
  }

  /** The whole text with conditions joined in place of a stretch, and kept together. */
  join([first, last]: Stretch, joiner: string, conditions: readonly string[]): string {
    const joined = conditions.join(` ${this.spell(joiner)} `);
    const isGripped =
      this.is(first - 1, 'not') ||
      (joiner === 'or' && (this.is(first - 1, 'and') || this.is(last + 1, 'and')));
    return this.replace([first, last], isGripped && conditions.length > 1 ? `(${joined})` : joined);
  }

  /** Where the word at a place ends in the source. The place may be beyond either end. */
  #offsetAfter(at: number): number {
    return at < 0 ? 0 : (this.tokens[at]?.end ?? this.source.length);
  }
}
