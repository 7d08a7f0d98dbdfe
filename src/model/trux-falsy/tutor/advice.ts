import type { Phrase } from '../../../locales/catalog.js';
import { TUTOR } from '../../../locales/en/trux-falsy-tutor.js';
import { plainText } from '../../expression/characters.js';
import { ExpressionError, type Syntax } from '../../expression/index.js';
import { MAX_LENGTH } from '../../expression/tokenize.js';
import { problemOf } from '../../problem.js';
import { countRight, type Attempt } from '../attempt.js';
import { CELL_COUNT, type Picture } from '../picture.js';
import { inBothSyntaxes } from '../puzzles.js';
import { Line } from './line.js';
import { outcomeOf, pictureOf, type Finding, type Rule } from './rule.js';
import { SLIPS } from './slips.js';
import { chain, SURE_TRAPS, TRAPS } from './traps.js';

const MOST_MENDS = 24;

export interface Advice {
  /** For an error: a better sentence than its own, if there is one. Otherwise one for each kind of trap. */
  readonly notes: readonly Phrase[];
  /** The whole text as it was most likely meant. It has no error in any cell. */
  readonly mend?: string;
}

/** The errors that are mended within the very stretch that they mark, by the end of their code. */
const REWRITES: Partial<Record<string, (marked: string) => string>> = {
  float: (marked) => marked.replace(/\/+/g, '//'),
  amount: (marked) => marked.replace(/\D/g, ''),
};

function findSlip(line: Line, error: ExpressionError): Finding | undefined {
  const { source, tokens } = line;
  const { start, end } = error;
  const [, section, kind] = problemOf(error).code.split('.');
  const rewrite = REWRITES[kind!];
  if (rewrite) {
    return { mend: source.slice(0, start) + rewrite(source.slice(start, end)) + source.slice(end) };
  }
  // What reads well and yet fails in some cell is a matter of meaning.
  const at = section === 'reading' ? tokens.findIndex((token) => token.start === start) : -1;
  return at < 0 ? undefined : firstFinding(line, SLIPS, [at]);
}

function firstFinding(line: Line, rules: readonly Rule[], places = [...line.words.keys()]) {
  for (const rule of rules) {
    for (const at of places) {
      const finding = rule(line, at);
      if (finding) return finding;
    }
  }
  return undefined;
}

/** Mends one thing after another, until the text is right or nothing more is found. */
function mendFully(text: string, syntax: Syntax, target: Picture, traps: readonly Rule[]) {
  const findings: Finding[] = [];
  let mend: string | undefined = text;
  while (mend && mend.length <= MAX_LENGTH && findings.length < MOST_MENDS) {
    const line: Line = new Line(mend, syntax);
    const outcome = outcomeOf(mend, syntax);
    const isError = outcome instanceof ExpressionError;
    const isRight = !isError && countRight(outcome, target) === CELL_COUNT;
    // A chain that is right in C is right by luck, and would mislead the next time.
    const finding: Finding | undefined = isError
      ? findSlip(line, outcome)
      : firstFinding(line, isRight ? [chain] : traps);
    if (finding) findings.push(finding);
    if (!finding?.mend) return { findings, mend: isError || mend === text ? undefined : mend };
    mend = finding.mend;
  }
  return { findings, mend: undefined };
}

/** C rounds a negative quotient and remainder the other way, so Python's words may not carry over. */
function changesRounding(text: string, mend: string): boolean {
  if (!text.includes('//')) return false;
  const meant = pictureOf(inBothSyntaxes(mend, 'c').python, 'python');
  return !!meant && meant.join() !== pictureOf(mend, 'c')!.join();
}

/** What a tutor would say of an answer, beyond what its picture shows. */
export function adviceOn({ text, error }: Attempt, syntax: Syntax, target: Picture): Advice {
  const { findings, mend } = mendFully(text, syntax, target, error ? SURE_TRAPS : TRAPS);
  if (mend && syntax === 'c' && changesRounding(text, mend)) return { notes: [TUTOR.rounding] };
  const whys = (error ? findings.slice(0, 1) : findings).flatMap(({ why }) => why ?? []);
  const notes = whys.filter(
    (why, index) => index === whys.findIndex(({ code }) => code === why.code),
  );
  return { notes, mend: mend && plainText(mend) };
}
