import { expect } from 'chai';
import fc from 'fast-check';
import { Game } from '../../../src/model/trux-falsy/game.ts';
import { NO_PROGRESS, readProgress } from '../../../src/model/trux-falsy/progress.ts';
import { allLevels, customPuzzle } from '../../../src/model/trux-falsy/puzzle.ts';

const newGame = (puzzles = allLevels()) => new Game(puzzles, NO_PROGRESS, 'python');

describe('a game of Trux Falsy', () => {
  it('keeps the last good picture through an error, and drops it with the text', () => {
    const game = newGame();
    game.answer('x < 3');
    const { picture } = game;
    game.answer('x < 3 or');
    expect(game.picture).to.equal(picture);
    game.answer(' ');
    expect(game.picture).to.equal(undefined);
  });

  it('does not take a blank answer for False', () => {
    const game = newGame([customPuzzle('False', 'python')]);
    expect([game.answer('').isSolve, game.answer('0').isSolve]).to.deep.equal([false, true]);
  });

  it('counts a solve when the answer becomes right or better', () => {
    const game = newGame();
    const solves = ['x<4', 'x<=4', 'x <= 4', 'x<5', 'x<=4'].map(
      (text) => game.answer(text).isSolve,
    );
    expect(solves).to.deep.equal([false, true, false, true, false]);
  });

  it('completes a generation once, at its last unsolved level in any order', () => {
    const game = newGame();
    const first = allLevels().slice(0, 8);
    const completions = [...first.toReversed(), first[3]].map((level) => {
      game.open(level);
      return game.answer(level.answer.python).completesGeneration;
    });
    expect(completions).to.deep.equal([...Array(7).fill(false), true, false]);
  });

  it('awards an answer that is right under the syntax switched to since', () => {
    const game = newGame();
    game.answer('!(x > 4)');
    game.open(game.nextPuzzle);
    game.switchTo('c');
    expect(game.open(allLevels()[0]).isSolve).to.equal(true);
  });

  it('keeps the stored answer when a huge text is pasted', () => {
    const game = newGame();
    game.answer('x < 3');
    game.answer('x'.repeat(1e6));
    expect(game.progress.answers).to.deep.equal({ 0.1: 'x < 3' });
  });

  it('never loses a star, and always has progress that reads back', () => {
    const levels = allLevels().slice(0, 2);
    const move = fc.oneof(
      fc.tuple(
        fc.constant('answer'),
        fc.constantFrom('', 'x<5', 'x<=4', 'not y>1', '!(y>1)', 'y<'),
      ),
      fc.tuple(fc.constant('open'), fc.constantFrom(...levels)),
      fc.tuple(fc.constant('switchTo'), fc.constantFrom('python', 'c')),
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30, size: 'max' }), (moves) => {
        const game = newGame();
        const best = {};
        for (const [name, argument] of moves) {
          game[name](argument);
          const { puzzle, attempt } = game;
          if (attempt.stars) best[puzzle.id] = Math.max(best[puzzle.id] ?? 0, attempt.stars);
        }
        expect(readProgress(JSON.parse(JSON.stringify(game.progress))).stars).to.deep.equal(best);
      }),
      { seed: 4 },
    );
  });

  it('refuses damaged progress', () => {
    const damage = [
      { stars: [] },
      { stars: { a: 4 } },
      { answers: { a: 1 } },
      { level: 1 },
      { syntax: 'java' },
    ];
    for (const data of [null, {}, ...damage.map((part) => ({ ...NO_PROGRESS, ...part }))]) {
      expect(() => readProgress(data), JSON.stringify(data)).to.throw(TypeError);
    }
  });
});
