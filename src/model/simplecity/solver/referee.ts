// Nothing is called a win until `History` has played it by the game's own rules.
import { kindOfCode } from '../buildings.js';
import { RuleError } from '../errors.js';
import { History } from '../history.js';
import { MOST_TURNS_AT_ONCE, type Move } from '../moves.js';
import { writeReplay } from '../replay.js';
import type { Board } from './board.js';
import { EMPTY } from './cells.js';
import type { Steps } from './meter.js';
import { buildingIn, cellIn, follow, type Deadline, type Plan } from './plan.js';
import type { Attempt, Puzzle } from './puzzle.js';

/** A win that `checkWork` passes. */
export interface Solution {
  /** The moves, as a tag's `replay` and `work` take them. */
  readonly replay: string;
  /** The turn on which the goal is met. */
  readonly turn: number;
}

const WORK = { step: 6000, cellInEdit: 25, cellInTurn: 6 };
/** A longer wait is made ten turns at a time. A shorter one is better to watch turn by turn. */
const LONG_WAIT = 20;

/** The edits of a turn are gathered by tool, since a replay may hold only so many moves. */
function movesOf(board: Board, plan: Plan, deadline: Deadline): Move[] {
  const moves: Move[] = [];
  let cellsByCode: number[][] = [];
  const edited = new Set<number>();
  let { turn } = board;

  function writeUpToNow(): void {
    cellsByCode.forEach((cells, code) => {
      const tool = kindOfCode(code)?.type ?? 'remove';
      moves.push({ tool, cells: cells.map((cell) => board.pointOf(cell)) });
    });
    cellsByCode = [];
    edited.clear();
    while (turn < board.turn) {
      const turns = board.turn - turn > LONG_WAIT ? MOST_TURNS_AT_ONCE : 1;
      moves.push({ turns });
      turn += turns;
    }
  }

  follow(board, plan, 0, deadline, Infinity, (order) => {
    const [cell, code] = [cellIn(order), buildingIn(order)];
    if (board.turn > turn || edited.has(cell)) writeUpToNow();
    edited.add(cell);
    if (board.codeAt(cell) !== EMPTY) (cellsByCode[EMPTY] ??= []).push(cell);
    if (code !== EMPTY) (cellsByCode[code] ??= []).push(cell);
  });
  writeUpToNow();
  return moves;
}

/** Plays a plan as far as its ending, which may come before the deadline. `board` is scratch. */
export function* referee(
  { city, challenge, start, meter }: Puzzle,
  board: Board,
  { plan, deadline }: Attempt,
): Steps<Solution | undefined> {
  board.copy(start);
  const history = new History(city, challenge);
  for (const move of movesOf(board, plan, deadline)) {
    try {
      history.play(move);
    } catch (error) {
      // The replay has grown too long.
      if (error instanceof RuleError) return undefined;
      throw error;
    }
    meter.done +=
      'turns' in move
        ? move.turns * (WORK.step + WORK.cellInTurn * city.size ** 2)
        : WORK.step + WORK.cellInEdit * city.size ** 2;
    const { ending } = history;
    if (ending) return ending.won ? { replay: writeReplay(history), turn: ending.turn } : undefined;
    yield;
  }
  return undefined;
}
