// Greedy play and a plain beam search. They use the solver's fast board, so only the searches differ.
import { City } from '../dist/model/index.js';
import { Board } from '../dist/model/simplecity/solver/board.js';
import { COSTS } from '../dist/model/simplecity/solver/cells.js';
import { FIGURE_NAMES } from '../dist/model/simplecity/solver/figures.js';

export const LAST_TURN = 40;
/** How many idle turns a position is played on before it is scored. Each is tried. */
const LOOK_AHEADS = [3, 1, 6];
const meter = { done: 0 };

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The turn of the win, or Infinity. A step is one building, new or in place of another, or Next. */
function beamSearch({ size, figure, target }, width, lookAhead, isOutOfTime) {
  const city = City.create(size);
  const index = FIGURE_NAMES.indexOf(figure);
  const scratch = new Board(city, meter);
  const cells = Array.from({ length: size ** 2 }, (_, at) =>
    scratch.cellAt({ x: Math.floor(at / size), y: at % size }),
  );
  const isWon = (board) => board.figures()[index] >= target;

  function build(board, parent, cell, code) {
    board.copy(parent);
    board.budget -= COSTS[code];
    board.place(cell, code);
    return board;
  }
  /** The goal's figure, and the earning power that the first buildings must be led to. */
  function scoreOf(board) {
    board.wait(board.turn + lookAhead);
    const people =
      board.population +
      0.01 * Math.min(board.health, board.maxPopulation) +
      0.001 * board.maxPopulation;
    return (
      0.5 * Math.log(50 + board.figures()[index]) +
      Math.log(0.01 + people * (board.mineStrength + 0.25))
    );
  }
  const best = (nodes) =>
    nodes
      .sort((a, b) => b.score - a.score)
      .filter((node, at) => node.score !== nodes[at - 1]?.score)
      .slice(0, width);

  let beam = [new Board(city, meter)];
  for (let turn = 1; turn <= LAST_TURN; turn++) {
    if (beam.some(isWon)) return turn;
    let layer = beam.map((board) => ({ board, score: (scratch.copy(board), scoreOf(scratch)) }));
    let ends = layer;
    while (layer.length) {
      const children = [];
      for (const { board: parent, score: scoreBefore } of layer) {
        if (isOutOfTime()) return Infinity;
        for (let code = 1; code < COSTS.length; code++) {
          if (COSTS[code] > parent.budget) continue;
          for (const cell of cells) {
            if (parent.codeAt(cell) === code) continue;
            if (isWon(build(scratch, parent, cell, code))) return turn;
            const score = scoreOf(scratch);
            if (score > scoreBefore) children.push({ parent, cell, code, score });
          }
        }
      }
      layer = best(children).map(({ parent, cell, code, score }) => ({
        board: build(new Board(city, meter), parent, cell, code),
        score,
      }));
      ends = best([...ends, ...layer]);
    }
    beam = ends.map(({ board }) => (board.wait(turn + 1), board));
  }
  return Infinity;
}

function bestWithin(seconds, challenge, widths) {
  const end = cpuSeconds() + seconds;
  const isOutOfTime = () => cpuSeconds() > end;
  const turns = widths.flatMap((width) =>
    LOOK_AHEADS.map((lookAhead) => beamSearch(challenge, width, lookAhead, isOutOfTime)),
  );
  return Math.min(...turns);
}

/** Always takes the one step that scores best. */
export const greedy = (challenge, seconds) => bestWithin(seconds, challenge, [1]);

/** Widens its beam for as long as the time lasts. */
export const beam = (challenge, seconds) =>
  bestWithin(seconds, challenge, [1, 4, 12, 36, 108, 324, 972]);
