import { GRAMMAR } from '../../locales/en/python.js';
import type { Span } from '../expression/error.js';
import { fail, lackIn, misread, pythonErrorOf, type PythonError } from './error.js';
import { readNumber, readString } from './literals.js';

/** The texts of tokens that stand for layout. No source can spell the first three. */
export const INDENT = '>indent';
export const DEDENT = '<dedent';
export const END = '';
export const NEWLINE = '\n';

export interface Token extends Span {
  readonly text: string;
  /** Of a number or a string. */
  readonly value?: bigint | number | string;
  readonly isName?: boolean;
  /** Why its value cannot be read. */
  readonly fault?: PythonError;
}

export interface Tokens {
  readonly tokens: readonly Token[];
  /** What cut them short. It waits until the parser gets there, since an earlier fault comes first. */
  readonly fault?: PythonError;
  /** The innermost bracket that was open at their end. */
  readonly unclosed?: Token;
}

/** Valid Python that the lab leaves out. */
export const KEYWORDS_BEYOND = (
  'async await break class continue del except finally for global lambda nonlocal raise try ' +
  'while with yield'
).split(' ');

const KEYWORDS_WITHIN =
  'and as assert def elif else False from if import in is None not or pass return True'.split(' ');

export const KEYWORDS = [...KEYWORDS_WITHIN, ...KEYWORDS_BEYOND];

const GAP = /[ \t\f]+|#[^\n]*|\\\n(?!$)/;
const STRING =
  /(?:[bft]r|r[bft]|[bfrtu])?(?:'''(?:\\[^]|[^\\])*?'''|"""(?:\\[^]|[^\\])*?"""|'(?!'')(?:\\[^]|[^\\\n'])*'|"(?!"")(?:\\[^]|[^\\\n"])*")/;
const NUMBER = /0x[\da-f_]*|0[bo][\d_]*|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:e[+-]?\d[\d_]*)?j?/;
const NAME = /[\p{XIDS}_]\p{XIDC}*/u;
// Takes common slips whole, such as `=<` and `&&`, so that each gets its own mend.
const SIGN = /[=!]==|=[<>]|<>|&&|\|\||->|\.\.\.|(?:\*\*|\/\/|<<|>>|[-+*/%&|^<>=!:@])=?|[^]/;

/** Matches any one piece of source, with a group each for a gap, a string, a number and a name. */
export const PIECE = new RegExp(
  [GAP, STRING, NUMBER, NAME, SIGN].map(({ source }) => `(${source})`).join('|'),
  'giu',
);

/** How far a line is indented: with a tab stop every 8 columns, and with a tab as 1. Both must agree. */
function depthOf(margin: string): [number, number] {
  const blanks = [...margin.split('\f').at(-1)!];
  let column = 0;
  for (const blank of blanks) column += blank === '\t' ? 8 - (column % 8) : 1;
  return [column, blanks.length];
}

/** What the lab lacks stops only the parser that gets to it. */
function literal(read: () => Token['value']): Partial<Token> {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: lackIn(error) };
  }
}

/** Takes source whose every line ends in a line feed. */
export function tokenize(source: string): Tokens {
  const tokens: Token[] = [];
  const brackets: Token[] = [];
  const depths = [depthOf('')];
  let lineStart = 0;
  let isLineBegun = false;

  function indent(span: Span): void {
    const [wide, narrow] = depthOf(/^[ \t\f]*/.exec(source.slice(lineStart, span.start))![0]);
    const dedents = depths.splice(depths.findLastIndex(([outer]) => outer <= wide) + 1);
    const [outerWide, outerNarrow] = depths.at(-1)!;
    const isDeeper = wide > outerWide;
    if (isDeeper && dedents.length) fail('IndentationError', GRAMMAR.misaligned, span);
    if (isDeeper ? narrow <= outerNarrow : narrow !== outerNarrow) {
      fail('TabError', GRAMMAR.tabs, span);
    }
    if (isDeeper) {
      depths.push([wide, narrow]);
      tokens.push({ ...span, text: INDENT });
    }
    tokens.push(...dedents.map(() => ({ ...span, text: DEDENT })));
  }

  function take({ 0: text, 2: string, 3: number, 4: name, index: start }: RegExpExecArray): void {
    const span = { start, end: start + text.length };
    if (text === NEWLINE) {
      if (brackets.length) return;
      if (isLineBegun) tokens.push({ ...span, text });
      lineStart = span.end;
      isLineBegun = false;
      return;
    }
    if (!isLineBegun) indent(span);
    isLineBegun = true;
    if (text === '"' || text === "'") misread(GRAMMAR.string, span);
    const token = {
      start,
      end: span.end,
      text: name?.normalize('NFKC') ?? text,
      ...literal(() => (string ? readString(text, span) : number && readNumber(text, span))),
      isName: !!name && !KEYWORDS.includes(name),
    };
    tokens.push(token);
    if ('([{'.includes(text)) brackets.push(token);
    if (')]}'.includes(text)) brackets.pop();
  }

  try {
    for (const piece of source.matchAll(PIECE)) if (!piece[1]) take(piece);
  } catch (error) {
    return { tokens, fault: pythonErrorOf(error) };
  }
  const end = { start: source.length - 1, end: source.length };
  const dedents = depths.slice(1).map(() => ({ ...end, text: DEDENT }));
  return { tokens: [...tokens, ...dedents, { ...end, text: END }], unclosed: brackets.at(-1) };
}
