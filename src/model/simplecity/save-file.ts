import { kindOfCode } from './buildings.js';
import { quote, SaveFileError } from './errors.js';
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

function wholeNumber(word: string, what: string, line: Line): number {
  const refuse = (cause: string) =>
    new SaveFileError(`the ${what} ${quote(word)} ${cause}.`, line.number);
  // ".00" is a spreadsheet's format, but ".000" may be a thousand.
  if (!/^[+-]?\d+(\.00?)?$/.test(word)) {
    if (/^[+-]?\d*\.\d+$/.test(word)) throw refuse('is a fraction, and must be a whole number');
    throw refuse('must be one whole number, in plain digits');
  }
  if (!Number.isSafeInteger(Number(word))) throw refuse('is too large to stay exact');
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
  const expected = `a city of size ${size} has ${codes.length}`;
  let [index, mostPeople, fullestHomeLine] = [0, 0, 1];
  for (const line of lines) {
    const refuse = (cause: string) => new SaveFileError(cause, line.number);
    const words = wordsOf(line).values();
    for (const word of words) {
      const code = wholeNumber(word, 'building code', line);
      if (/^\d{3}$/.test(word) && line.text.includes(`,${word}`)) {
        throw refuse(`unknown building code ${word}; only the budget may group its digits.`);
      }
      if (code !== 0 && !kindOfCode(code))
        throw refuse(`unknown building code ${code}; codes run from 0 to 6.`);
      if (index === codes.length) throw refuse(`too many cells: ${expected}.`);
      if (isHome(code)) {
        const { value } = words.next();
        if (!value) throw refuse(`a home needs its population after the code, as in "${code} 12".`);
        const population = (people[index] = wholeNumber(value, 'population', line));
        if (population < 0) throw refuse(`the population ${population} is negative.`);
        if (population > mostPeople) [mostPeople, fullestHomeLine] = [population, line.number];
      }
      codes[index++] = code;
    }
  }
  if (index < codes.length) {
    throw new SaveFileError(
      `too few cells: the file ends after ${index}, and ${expected}.`,
      lastLine.number,
    );
  }
  return { codes, people, fullestHomeLine };
}

export function readSave(save: string | Uint8Array): CityState & { fullestHomeLine: number } {
  if (typeof save !== 'string' && !ArrayBuffer.isView(save)) {
    throw new SaveFileError('this is not a save: it must be text or bytes.', 1);
  }
  const lines = meaningfulLines(save);
  const lastLine = lines.at(-1);
  if (!lastLine) throw new SaveFileError('the file is empty.', 1);

  // Whatever stands above the first line that holds only a number is a title.
  const titleLength = lines.findIndex((line) => /^[+-]?\d+([.,]\d+)?$/.test(line.text));
  if (titleLength < 0) {
    const cause = `this is not a SimpleCity save, which starts with the size on a line of its own, not ${quote(lines[0]!.text)}.`;
    throw new SaveFileError(cause, lines[0]!.number);
  }
  const [sizeLine, budgetLine, turnLine, ...cellLines] = lines.slice(titleLength) as [
    Line,
    ...Line[],
  ];
  const size = wholeNumber(sizeLine.text, 'size', sizeLine);
  if (size < 1 || size > MAX_SIZE) {
    throw new SaveFileError(`the size ${size} is outside 1 to ${MAX_SIZE}.`, sizeLine.number);
  }
  if (!budgetLine || !turnLine) {
    throw new SaveFileError(
      `the file ends before the ${budgetLine ? 'turn' : 'budget'}.`,
      lastLine.number,
    );
  }
  const budget = readBudget(budgetLine);
  const turn = wholeNumber(turnLine.text, 'turn', turnLine);
  return { size, budget, turn, ...readCells(size, cellLines, lastLine) };
}
