import { expect } from 'chai';
import { TruxFalsy } from '../../../src/elements/trux-falsy/index.ts';
import { click } from '../../support/input.js';
import { mount, record, recordWarnings, replace, settle } from '../../support/page.js';
import { allByRole, button, byRole, textOf } from '../../support/queries.js';
import { answer, assign, box, countCells, grid, mountGame } from './player.js';

describe('a teacher’s target', () => {
  it('is a single puzzle, whose solve has no generation or level', async () => {
    const game = await mountGame('target="x == y"');
    const solves = record(game, 'trux-falsy-solve');
    const completed = record(game, 'trux-falsy-generation-complete');
    await answer(game, 'y==x');
    expect(solves).to.deep.equal([
      { generation: null, level: null, expression: 'y==x', syntax: 'python', stars: 3 },
    ]);
    expect(completed).to.deep.equal([]);
    expect(allByRole(game, 'button', /Levels|Hint|Next/)).to.deep.equal([]);
  });

  it('can be 100 digits, top row first', async () => {
    const game = await mountGame(`target="1100000000 ${'0000000000 '.repeat(9)}"`);
    game.expression = 'y == 9 and x < 2';
    expect(game.solved).to.equal(true);
  });

  it('stays the same picture when the player switches syntax', async () => {
    const game = await mountGame('target="1 < x < 5"');
    await click(button(game, 'C'));
    expect(countCells(grid(game, 'Target'), 'filled')).to.equal(30);
  });

  it('survives the page switching to a syntax that it is not written in', async () => {
    const game = await mountGame('target="x < 2 and y < 2"');
    await assign(game, { syntax: 'c', expression: 'x < 2 && y < 2' });
    expect(game.solved).to.equal(true);
  });

  it('shows its error as text, until it is mended', async () => {
    const game = await mountGame('target="x < 5 && <b>y</b>"');
    await assign(game, { expression: 'x < 5' });
    expect(textOf(byRole(game, 'alert')))
      .to.include('<b>y</b>')
      .and.include('Write "and"');
    expect(game.solved).to.equal(false);
    await assign(game, { target: 'x <= 4' });
    expect([allByRole(game, 'alert').length, game.solved]).to.deep.equal([0, true]);
  });

  it('is read again when the syntax that it needs arrives', async () => {
    const game = await mountGame('target="x && y"');
    await assign(game, { syntax: 'c' });
    expect(countCells(grid(game, 'Target'), 'filled')).to.equal(81);
  });

  it('gives way to the levels when it is removed', async () => {
    const game = await mountGame('target="x == y"');
    game.removeAttribute('target');
    await settle();
    expect(textOf(game)).to.include('Curtain');
  });

  it('can be replaced from a solve listener', async () => {
    const game = await mountGame('target="x == y"');
    const warnings = [];
    replace(console, 'warn', (warning) => warnings.push(warning));
    game.addEventListener('trux-falsy-solve', () => (game.target = 'x == 0 == y'));
    await answer(game, 'x==y');
    expect(warnings).to.deep.equal([]);
    expect([box(game).value, countCells(grid(game, 'Target'), 'filled')]).to.deep.equal(['', 1]);
  });
});

describe('Trux Falsy’s properties', () => {
  const properties = { expression: 'x && y', target: 'x * y', syntax: 'c' };

  it('work in any order before the tag is connected', async () => {
    const container = await mount('');
    const solves = record(container, 'trux-falsy-solve');
    const game = Object.assign(document.createElement('trux-falsy'), properties);
    container.append(game);
    await settle();
    expect([box(game).value, game.solved, solves.length]).to.deep.equal(['x && y', true, 1]);
  });

  it('work when assigned before the tag is defined', async () => {
    const game = (await mount('<late-falsy></late-falsy>')).firstElementChild;
    Object.assign(game, properties);
    customElements.define('late-falsy', class extends TruxFalsy {});
    await settle();
    expect([box(game).value, game.solved]).to.deep.equal(['x && y', true]);
  });

  it('warn once of a bad syntax, and use Python', async () => {
    const warnings = recordWarnings();
    const game = await mountGame('syntax="java"');
    expect(warnings).to.have.lengthOf(1);
    expect([warnings[0].includes('syntax="java"'), game.syntax]).to.deep.equal([true, 'python']);
  });

  it('keep the game when the tag is moved', async () => {
    const game = await mountGame();
    await answer(game, 'x<5');
    (await mount('')).append(game);
    await settle();
    expect([box(game).value, game.expression, game.solved]).to.deep.equal(['x<5', 'x<5', true]);
  });
});
