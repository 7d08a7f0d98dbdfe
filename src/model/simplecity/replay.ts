// A history as text that is safe in a URL. docs/simplecity-formats.md gives the grammar.
import { KINDS } from './buildings.js';
import type { Challenge } from './challenge.js';
import { City } from './city.js';
import { quote } from './errors.js';
import { cellOf, indexOf, MAX_SIZE } from './grid.js';
import { History, stepLimit, stepsOf } from './history.js';
import { MOST_TURNS_AT_ONCE, type Move } from './moves.js';

const VERSION = 1;
/** More than the longest history within the step limit can need. */
const MAX_LENGTH = 5_000_000;
/** By building code. A capital is the dearer building of its category. */
const LETTERS = 'ecCmMhH';
const TOOLS = ['remove', ...KINDS.map((kind) => kind.type)] as const;

export class ReplayError extends Error {
  override readonly name = 'ReplayError';
}

export const looksLikeReplay = (text: string): boolean => /^\s*sc\d+\./.test(text);

/** A history is written after every move, and its start seldom changes. */
const writtenCities = new WeakMap<City, string>();

function writeCity(city: City): string {
  if (!writtenCities.has(city)) {
    const cells = Array.from({ length: city.size ** 2 }, (_, index) => {
      const cell = cellOf(city.size, index);
      return `${LETTERS[city.kindAt(cell)?.code ?? 0]}${city.peopleAt(cell) || ''}`;
    });
    const packed = cells.join('').replace(/ee+/g, (run) => `e${run.length}`);
    writtenCities.set(city, [city.size, city.budget, city.turn, packed].join('.'));
  }
  return writtenCities.get(city)!;
}

export const isSameCity = (a: City, b: City): boolean => writeCity(a) === writeCity(b);

function writeMove(size: number, move: Move): string {
  if ('turns' in move) return move.turns === 1 ? 'n' : `n${move.turns}`;
  return (
    LETTERS[TOOLS.indexOf(move.tool)]! + move.cells.map((cell) => indexOf(size, cell)).join('-')
  );
}

/** The start and the first `length` moves: by default, those in effect. */
export function writeReplay({ start, moves, position }: History, length = position): string {
  const written = moves.slice(0, length).map((move) => writeMove(start.size, move));
  return `sc${VERSION}.${writeCity(start)}.${written.join('')}.end`;
}

/** Goes by way of a save file, so that a replay's city passes the same checks. */
function readCity(size: number, budget: string, turn: string, cells: string): City {
  let [save, count] = [`${size}\n${budget}\n${turn}\n`, 0];
  try {
    for (const [, letter, digits] of cells.matchAll(/(\D)(\d*)/g)) {
      const code = LETTERS.indexOf(letter!);
      const repeats = code === 0 ? Number(digits || 1) : 1;
      if ((count += repeats) > MAX_SIZE ** 2) throw new Error('It has too many cells.');
      save += (/h/i.test(letter!) ? `${code} ${digits || 0}\n` : `${code}\n`).repeat(repeats);
    }
    return City.parse(save);
  } catch (error) {
    const cause = (error as Error).message.replace(/^Line \d+: /, '');
    throw new ReplayError(`The replay's starting city is damaged: ${cause}`);
  }
}

function readMove(size: number, text: string, number: number): Move {
  const [letter, rest] = [text[0]!, text.slice(1)];
  const turns = Number(rest || 1);
  if (letter === 'n' && /^\d*$/.test(rest) && turns >= 1 && turns <= MOST_TURNS_AT_ONCE)
    return { turns };
  const tool = TOOLS[LETTERS.indexOf(letter)];
  const indexes = rest.split('-', size ** 2 + 1);
  if (!tool || indexes.includes(''))
    throw new ReplayError(`Move ${number} of the replay, ${quote(text)}, is not a move.`);
  return { tool, cells: indexes.map((index) => cellOf(size, Number(index))) };
}

/**
 * Plays a replay through the rules and the challenge. Throws ReplayError.
 * `isFairStart` is asked about the starting city before any move is played.
 */
export function readReplay(
  replay: string,
  challenge?: Challenge,
  isFairStart: (start: City) => boolean = () => true,
): History {
  if (replay.length > MAX_LENGTH)
    throw new ReplayError('The replay is too long: the limit is 5,000,000 characters.');
  // Mail programs break long lines.
  const text = replay.replace(/\s/g, '');
  const version = Number(/^sc(\d+)\./.exec(text)?.[1]);
  if (!version)
    throw new ReplayError(`${quote(text)} is not a replay, which starts with "sc${VERSION}."`);
  if (version > VERSION) throw new ReplayError('The replay is from a newer version of SimpleCity.');
  const [, size, budget, turn, cells, written] =
    /^sc1\.(\d+)\.(-?\d+)\.(-?\d+)\.(\w+)\.((?:[a-z][\w-]*)?)\.end$/i.exec(text) ?? [];
  if (!cells)
    throw new ReplayError('The replay is damaged or cut short: a whole one ends in ".end".');

  const start = readCity(Number(size), budget!, turn!, cells);
  if (!isFairStart(start))
    throw new ReplayError('The replay starts from another city than this challenge.');

  const moves: Move[] = [];
  let steps = 0;
  for (const [move] of written!.matchAll(/[^\d-][\d-]*/g)) {
    moves.push(readMove(start.size, move, moves.length + 1));
    if ((steps += stepsOf(moves.at(-1)!)) > stepLimit(start.size)) {
      throw new ReplayError(
        `The replay is too long: the limit at this size is ${stepLimit(start.size)} steps.`,
      );
    }
  }

  const history = new History(start, challenge);
  try {
    for (const move of moves) history.play(move, true);
  } catch (error) {
    throw new ReplayError(
      `Move ${history.length + 1} of the replay is illegal. ${(error as Error).message}`,
    );
  }
  return history;
}
