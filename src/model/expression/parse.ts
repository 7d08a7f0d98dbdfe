import { READING } from '../../locales/en/expression.js';
import { clip } from '../problem.js';
import type { Dialect, Value } from './dialect.js';
import { refuse, type Span } from './error.js';
import { python } from './python.js';
import { FUNCTIONS, tokenize, type Token } from './tokenize.js';

const MAX_NESTING = 50;

export interface Node extends Span {
  readonly kind: 'literal' | 'variable' | 'group' | 'call' | 'prefix' | 'infix' | 'comparison';
  /** The name or operator. Only Python's chained comparisons have more than one. */
  readonly words: readonly string[];
  readonly operands: readonly Node[];
  readonly value?: Value;
}

/** Reads the source into a tree, by precedence climbing. */
export function parse(source: string, dialect: Dialect, variables: readonly string[]): Node {
  const tokens = tokenize(source, dialect, variables);
  const isPython = dialect === python;
  let position = 0;
  let nesting = 0;

  const next = () => tokens[position]!;
  const take = (text: string) => next().text === text && ++position;
  const levels = dialect.precedence.map((operators) => operators.split(' '));
  const levelOf = (text: string) => levels.findIndex((operators) => operators.includes(text));
  const signLevel = levelOf('*') + 1;

  const node = (
    kind: Node['kind'],
    { start }: Span,
    words: string[],
    operands: Node[] = [],
  ): Node => ({ kind, words, operands, start, end: tokens[position - 1]!.end });

  function nested(opener: Token, level = 0): Node {
    if (++nesting > MAX_NESTING) {
      refuse(READING.tooDeep({ limit: MAX_NESTING }), opener);
    }
    const inner = expression(level);
    nesting--;
    return inner;
  }

  function refuseExtra(token: Token): never {
    const { text } = token;
    if (text === ')') refuse(READING.unopened, token);
    const [or, and] = dialect.precedence as [string, string];
    if (text !== ',') refuse(READING.noOperator({ text: clip(text), and }), token);
    const isList =
      tokens[position + 1]!.number !== undefined && /^[,)]?$/.test(tokens[position + 2]!.text);
    return refuse(isList ? READING.list({ or }) : READING.comma({ and }), token);
  }

  function close(opener: Token): void {
    if (!next().text) refuse(READING.unclosed, opener);
    if (!take(')')) refuseExtra(next());
  }

  function call(name: Token): Node {
    const isAbs = name.text === 'abs';
    const example = `${name.text}(${isAbs ? 'a' : 'a, b'})`;
    const opener = next();
    if (!take('(')) refuse(READING.noParentheses({ example }), name);
    const operands = [nested(opener)];
    // Python allows a comma after the last value.
    while (take(',') && !(isPython && next().text === ')')) operands.push(nested(opener));
    close(opener);
    const result = node('call', name, [name.text], operands);
    const count = operands.length;
    if (isAbs ? count > 1 : count < 2 || (count > 2 && !isPython)) {
      refuse(READING.wrongCount({ example }), result);
    }
    return result;
  }

  function operand(level: number): Node {
    const previous = tokens[position - 1];
    const token = tokens[position++]!;
    const { text, number } = token;
    if (number !== undefined || dialect.truths.includes(text)) {
      const value = number === undefined ? text === dialect.truths[1] : BigInt(number);
      return { ...node('literal', token, [text]), value };
    }
    if (variables.includes(text)) return node('variable', token, [text]);
    if (FUNCTIONS.includes(text)) return call(token);
    if (text === '(') {
      const inner = nested(token);
      close(token);
      return node('group', token, [text], [inner]);
    }
    if (text === 'not' && level > levelOf(text)) {
      refuse(READING.misplacedNot, token);
    }
    if (['+', '-', '~', dialect.not].includes(text)) {
      const inner = nested(token, text === 'not' ? levelOf(text) : signLevel);
      return node('prefix', token, [text], [inner]);
    }
    if (text) return refuse(READING.noValueBefore({ text }), token);
    if (previous) return refuse(READING.noValueAfter({ text: previous.text }), previous);
    return refuse(READING.noValue, token);
  }

  function expression(minLevel: number): Node {
    let left = operand(minLevel);
    while (levelOf(next().text) >= minLevel && next().text !== 'not') {
      const level = levelOf(next().text);
      const isComparison = level === levelOf('<') || level === levelOf('==');
      const words = [];
      const operands = [left];
      do {
        const token = tokens[position++]!;
        words.push(token.text);
        // `**` groups from the right, and lets a sign follow it.
        operands.push(token.text === '**' ? nested(token, level) : expression(level + 1));
      } while (isComparison && isPython && levelOf(next().text) === level);
      left = node(isComparison ? 'comparison' : 'infix', left, words, operands);
    }
    return left;
  }

  const tree = expression(0);
  return next().text ? refuseExtra(next()) : tree;
}
