import { expect } from 'chai';
import { click, press } from '../../support/input.js';
import { holdFetches, mount, record, settle, until } from '../../support/page.js';
import { allByRole, button, byRole, textOf } from '../../support/queries.js';
import { answer, assign, box, mountGame, status } from './player.js';

const EDGE = { id: 'edge', title: '<b>Edge</b>', picture: '1000000000'.repeat(10), par: 3 };
const STEPS = { id: 'steps', answer: 'x > y', hint: 'Compare `x` and `y`.', starter: 'x >' };
const listed = (...puzzles) => `puzzles='${JSON.stringify(puzzles)}'`;
const workOf = (data) => JSON.stringify({ widget: 'trux-falsy', version: 1, data });
const python = (text) => ({ text, syntax: 'python' });

describe('Trux Falsy as homework', () => {
  it('plays only the set levels, and completes no generation that is partly set', async () => {
    const game = await mountGame('levels="1.2 0.1"');
    const completed = record(game, 'trux-falsy-generation-complete');
    await answer(game, 'y==4');
    expect(textOf(game)).to.include('1 of 2 solved');
    await press('Enter');
    await answer(game, 'x<5');
    expect([game.result, completed]).to.deep.equal([{ status: 'passed', score: 1 }, []]);
    await press('Enter');
    expect(allByRole(game, 'button', /^Level \d/)).to.have.lengthOf(2);
  });

  it('offers no other language under lock-syntax, and counts an answer once it is given again', async () => {
    const game = await mountGame('levels="0.1" syntax="c" lock-syntax');
    await assign(game, { work: workOf({ 0.1: { draft: python('x<5') } }) });
    expect(allByRole(game, 'button', 'Python')).to.deep.equal([]);
    expect([game.syntax, box(game).value, game.result.score]).to.deep.equal(['c', '', 0]);
    await click(button(game, 'Restore saved answer'));
    expect([game.syntax, game.result.score]).to.deep.equal(['c', 1]);
  });

  it('shows a teacher’s title, par, hint and starter, and takes the starter for no work', async () => {
    const game = await mountGame(listed(STEPS, EDGE));
    const solves = record(game, 'trux-falsy-solve');
    await click(button(game, 'Hint'));
    expect(textOf(game)).to.include('Puzzle 1').and.include('Compare x and y');
    expect([box(game).value, game.work]).to.deep.equal(['x >', '']);
    await answer(game, 'x>y');
    await press('Enter');
    await answer(game, 'x==0');
    expect(textOf(game)).to.include('<b>Edge</b>');
    expect(solves.map(({ id, stars }) => `${id} ${stars}`)).to.deep.equal(['steps 3', 'edge 2']);
  });

  it('keeps progress by id, and judges it against the picture that is set now', async () => {
    const first = await mountGame(`storage-key="k" ${listed(EDGE, STEPS)}`);
    await answer(first, 'x<1');
    first.remove();
    const game = await mountGame('storage-key="k"');
    await assign(game, { puzzles: [{ id: 'new', answer: 'y' }, STEPS, EDGE] });
    expect([box(game).value, game.result.score]).to.deep.equal(['x<1', 1 / 3]);
    await assign(game, { puzzles: [{ id: 'edge', answer: 'x < 2' }] });
    expect([game.solved, game.result.score]).to.deep.equal([false, 0]);
    await answer(game, 'x<=1');
    await answer(game, 'y');
    expect(game.result.score).to.equal(1);
  });

  it('names the place of a fault', async () => {
    const game = await mountGame(listed(EDGE, { id: 'b', picture: '012' }));
    expect(textOf(byRole(game, 'alert')))
      .to.include('puzzles[1].picture')
      .and.include('only 0 and 1');
  });

  it('reads src="#id" from a script that follows it', async () => {
    const page = await mount(
      `<trux-falsy src="#list"></trux-falsy><script type="application/json" id="list">${JSON.stringify([STEPS])}</script>`,
    );
    expect(box(page.firstElementChild).value).to.equal('x >');
  });

  it('holds work that is written while src loads, also through a failure', async () => {
    const replies = holdFetches();
    const game = await mountGame('src="a.json"');
    const work = workOf({ steps: { draft: python('x > y') } });
    await assign(game, { work });
    expect([status(game), game.work]).to.deep.equal(['Loading the puzzles…', work]);
    replies[0](new Response('', { status: 404 }));
    await until(() => textOf(game).includes('404'));
    await assign(game, { src: 'slow.json' });
    await assign(game, { src: 'b.json' });
    replies[2](new Response(JSON.stringify([STEPS, EDGE])));
    await until(() => game.result.score === 0.5);
    replies[1](new Response(JSON.stringify([EDGE])));
    await settle();
    expect([box(game).value, game.result.score]).to.deep.equal(['x > y', 0.5]);
  });

  it('opens a review on an answer, and lists every level’s', async () => {
    const game = await mountGame('levels="0.1-0.4" lock-syntax review');
    const data = {
      0.2: { solution: python('y < 2'), draft: python('y') },
      0.3: { draft: { text: 'x > 6', syntax: 'c' } },
    };
    await assign(game, { work: workOf(data) });
    expect(box(game).value).to.equal('y < 2');
    await click(button(game, 'Levels'));
    expect(allByRole(game, 'button', /^0\./).map(textOf)).to.deep.equal([
      '0.1 Curtain Not solved No answer was given.',
      '0.2 Low Tide Solved y < 2',
      '0.3 Cliff Not solved x > 6',
      '0.4 Night Sky Not solved No answer was given.',
    ]);
    await click(button(game, /Cliff/));
    expect(status(game)).to.include('This answer is in C');
  });
});
