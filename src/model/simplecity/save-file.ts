import { SAVE_FIELDS, SAVES } from '../../locales/en/simplecity-rules.js';
import { clip, type Problem } from '../problem.js';
import { kindOfCode } from './buildings.js';
import { SaveFileError } from './errors.js';
import { MAX_SIZE } from './grid.js';
import { meaningfulLines, wordsOf, type Line } from './save-text.js';

export interface CityState {
  readonly size: number;
  readonly budget: number;
  readonly turn: number;
  /** By cell index: the building's code, and its population. */
  readonly codes: Uint8Array;
  readonly people: Float64Array;
}

const isHome = (code: number) => kindOfCode(code)?.category === 'residential';

export function writeSave({ size, budget, turn, codes, people }: CityState): string {
  const cells = Array.from(codes, (code, index) =>
    isHome(code) ? `${code} ${people[index]}` : code,
  );
  return `${size}\n${budget}\n${turn}\n${cells.join('\n')}\n`;
}

function wholeNumber(word: string, field: keyof typeof SAVE_FIELDS, line: Line): number {
  const refuse = (fault: 'fraction' | 'notNumber' | 'inexact') =>
    new SaveFileError(SAVES[fault]({ field: SAVE_FIELDS[field], text: clip(word) }), line.number);
  // ".00" is a spreadsheet's format, but ".000" may be a thousand.
  if (!/^[+-]?\d+(\.00?)?$/.test(word)) {
    throw refuse(/^[+-]?\d*\.\d+$/.test(word) ? 'fraction' : 'notNumber');
  }
  if (!Number.isSafeInteger(Number(word))) throw refuse('inexact');
  return Number(word) + 0;
}

/** The budget alone may be typed as money: "$1,661", "-$20", "1 661". */
function readBudget(line: Line): number {
  const plain = line.text.replace(/^([+-]?)\$\s*/, '$1');
  const isGrouped = /^[+-]?\d{1,3}([,\s']\d{3})+(\.\d+)?$/.test(plain);
  return wholeNumber(isGrouped ? plain.replace(/[,\s']/g, '') : plain, 'budget', line);
}

function readCells(size: number, lines: readonly Line[], lastLine: Line) {
  const [codes, people] = [new Uint8Array(size * size), new Float64Array(size * size)];
  const expected = { size, cells: `${codes.length}` };
  let [index, mostPeople, fullestHomeLine] = [0, 0, 1];
  for (const line of lines) {
    const refuse = (cause: Problem) => new SaveFileError(cause, line.number);
    const words = wordsOf(line).values();
    const groups = new Set(line.text.match(/,\d{3}/g));
    for (const word of words) {
      const code = wholeNumber(word, 'code', line);
      if (groups.has(`,${word}`)) throw refuse(SAVES.grouped({ code: word }));
      if (code !== 0 && !kindOfCode(code)) throw refuse(SAVES.unknownCode({ code: `${code}` }));
      if (index === codes.length) throw refuse(SAVES.tooManyCells(expected));
      if (isHome(code)) {
        const { value } = words.next();
        if (!value) throw refuse(SAVES.noPopulation({ code }));
        const population = (people[index] = wholeNumber(value, 'population', line));
        if (population < 0) throw refuse(SAVES.negative({ population: `${population}` }));
        if (population > mostPeople) [mostPeople, fullestHomeLine] = [population, line.number];
      }
      codes[index++] = code;
    }
  }
  if (index < codes.length) {
    throw new SaveFileError(SAVES.tooFewCells({ ...expected, found: `${index}` }), lastLine.number);
  }
  return { codes, people, fullestHomeLine };
}

type Save = CityState & { fullestHomeLine: number };

/** The size, the budget and the turn come first, each as a line. */
function readLines(lines: readonly Line[]): Save {
  const [sizeLine, budgetLine, turnLine, ...cellLines] = lines as [Line, ...Line[]];
  const lastLine = lines.at(-1)!;
  const size = wholeNumber(sizeLine.text, 'size', sizeLine);
  if (size < 1 || size > MAX_SIZE) {
    throw new SaveFileError(SAVES.size({ size: `${size}`, max: MAX_SIZE }), sizeLine.number);
  }
  if (!budgetLine) throw new SaveFileError(SAVES.noBudget, lastLine.number);
  if (!turnLine) throw new SaveFileError(SAVES.noTurn, lastLine.number);
  const budget = readBudget(budgetLine);
  const turn = wholeNumber(turnLine.text, 'turn', turnLine);
  return { size, budget, turn, ...readCells(size, cellLines, lastLine) };
}

/** The size, the budget and the turn, and perhaps cells. Only a space can end a budget such as $1,661. */
const HEADER_IN_A_ROW =
  /^(\d+)[\s,;]+([+-]?\$?\d{1,3}(?:,\d{3})+(?=\s)|[+-]?\$?\d+)[\s,;]+([+-]?\d+)(?:[\s,;]+([\d+-].*))?$/s;

function readFromRow([row, ...rest]: Line[]): Save {
  const parts = HEADER_IN_A_ROW.exec(row!.text)!.slice(1).filter(Boolean);
  return readLines([...parts.map((text) => ({ number: row!.number, text })), ...rest]);
}

/** Whether these are a budget, a turn and a square of cells: a save that has lost its size. */
function lacksOnlySize([budgetLine, turnLine, ...cellLines]: readonly Line[]): boolean {
  let count = 0;
  const words = cellLines.flatMap(wordsOf);
  for (let index = 0; index < words.length; index += isHome(Number(words[index])) ? 2 : 1) count++;
  const size = Math.sqrt(count);
  // With the size in the budget's place, it is a whole header and one cell too few.
  return !!turnLine && Number.isInteger(size) && size !== Number(budgetLine!.text);
}

/** A mistyped size such as "2O" passes for a title, and the fault would be laid on a later line. */
function readBelowTitle(lines: readonly Line[], start: number): Save {
  try {
    return readLines(lines.slice(start));
  } catch (error) {
    // A budget typed as money passes for a title too.
    const sizeAt = [start - 1, start - 2].find(
      (index) => /\p{N}/u.test(lines[index]?.text ?? '') && lacksOnlySize(lines.slice(index + 1)),
    );
    if (sizeAt === undefined) throw error;
    return readLines(lines.slice(sizeAt));
  }
}

export function readSave(save: string | Uint8Array): Save {
  if (typeof save !== 'string' && !ArrayBuffer.isView(save)) {
    throw new SaveFileError(SAVES.notText, 1);
  }
  const lines = meaningfulLines(save);
  if (!lines[0]) throw new SaveFileError(SAVES.empty, 1);

  // Whatever stands above the size is a title.
  const lone = lines.findIndex((line) => /^[+-]?\d+([.,]\d+)?$/.test(line.text));
  const row = lines.findIndex((line) => HEADER_IN_A_ROW.test(line.text));
  if (row < 0 && lone < 0) {
    throw new SaveFileError(SAVES.notSave({ text: clip(lines[0].text) }), lines[0].number);
  }
  if (lone < 0) return readFromRow(lines.slice(row));
  if (row < 0 || lone < row) return readBelowTitle(lines, lone);
  // A row of numbers above a lone one is a title, such as a date, if the rest is a whole save.
  try {
    return readLines(lines.slice(lone));
  } catch {
    return readFromRow(lines.slice(row));
  }
}
