import type { Board } from './board.js';
import { COSTS, EMPTY } from './cells.js';

/**
 * A queue of orders, each carried out as soon as it can be paid for. So a better opening brings
 * everything after it forward, and no change can make a plan illegal.
 */
export type Plan = readonly number[];

/** An order to put a building, or nothing, in place of whatever is on a cell. */
export const buildOrder = (cell: number, code: number): number => (cell << 3) | code;
export const cellIn = (order: number): number => order >> 3;
export const buildingIn = (order: number): number => order & 7;

/** An order to wait until only so many turns are left. An ending keeps its shape when it is brought forward. */
export const waitOrder = (turnsLeft: number): number => ~turnsLeft;
export const turnsLeftIn = (order: number): number => ~order;
export const isWait = (order: number): boolean => order < 0;

/** The turn on which a plan is to win. */
export interface Deadline {
  readonly turn: number;
  /** The turn before, if it is the limit: a challenge is judged as that turn arrives. */
  readonly lastBuildingTurn: number;
}

/**
 * Plays from a place in the plan to the deadline, or to the start of the turn `pause`. Gives the
 * place of the first order not carried out. `onBuild` hears of each just before it is.
 */
export function follow(
  board: Board,
  plan: Plan,
  place: number,
  deadline: Deadline,
  pause = Infinity,
  onBuild?: (order: number) => void,
): number {
  while (board.turn < pause) {
    let resumeTurn = deadline.turn;
    let savings = Infinity;
    for (; place < plan.length && board.turn <= deadline.lastBuildingTurn; place++) {
      const order = plan[place]!;
      if (isWait(order)) {
        if (deadline.turn - board.turn <= turnsLeftIn(order)) continue;
        resumeTurn -= turnsLeftIn(order);
        break;
      }
      const code = buildingIn(order);
      if (board.codeAt(cellIn(order)) === code) continue;
      if (code !== EMPTY && board.budget < COSTS[code]!) {
        savings = COSTS[code]!;
        break;
      }
      onBuild?.(order);
      board.budget -= COSTS[code]!;
      board.place(cellIn(order), code);
    }
    if (board.turn >= deadline.turn) break;
    board.wait(Math.min(resumeTurn, pause), savings);
  }
  return place;
}

/** The plan for a deadline so many turns later. Only its last `endingTurns` move with the deadline. */
export const retime = (plan: Plan, turns: number, endingTurns: number): Plan =>
  plan.map((order) =>
    isWait(order) && turnsLeftIn(order) >= endingTurns
      ? waitOrder(Math.max(0, turnsLeftIn(order) + turns))
      : order,
  );
