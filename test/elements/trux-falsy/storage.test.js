import { expect } from 'chai';
import { click } from '../../support/input.js';
import { mount, record, replace, settle } from '../../support/page.js';
import { allByRole, button, byRole, textOf } from '../../support/queries.js';
import { answer, assign, box, mountGame } from './player.js';

const KEY = 'classroom-arcade:trux-falsy:lab';
const VERSION_1 =
  '{"version":1,"data":{"answers":{"0.1":"x < 5","2.1":"x < 4 &&"},"stars":{"0.1":3},"level":"2.1","syntax":"c"}}';

const VERSION_2 =
  '{"version":2,"data":{"puzzles":{"0.1":{"solution":{"text":"x < 5","syntax":"python"},"stars":3,"draft":{"text":"x < 5","syntax":"python"}},"2.1":{"draft":{"text":"x < 4 &&","syntax":"c"}}},"level":"2.1","syntax":"c"}}';

function stored() {
  const { puzzles, level } = JSON.parse(localStorage.getItem(KEY)).data;
  const column = (pick) =>
    Object.fromEntries(Object.entries(puzzles).map(([id, entry]) => [id, pick(entry)]));
  return {
    answers: column(({ draft }) => draft?.text),
    stars: column(({ stars }) => stars),
    level,
  };
}

const mountStored = (attributes = '') => mountGame(`storage-key="lab" ${attributes}`);

describe('Trux Falsy’s storage', () => {
  it('is untouched without a key', async () => {
    await assign(await mountGame(), { expression: 'x < 5' });
    expect(localStorage).to.have.lengthOf(0);
  });

  it('writes version 2', async () => {
    const game = await mountStored();
    await assign(game, { expression: 'x < 5' });
    await click(button(game, 'Levels'));
    await click(button(game, 'Level 1: Cornerstone'));
    await click(button(game, 'C'));
    await assign(game, { expression: 'x < 4 &&' });
    expect(localStorage.getItem(KEY)).to.equal(VERSION_2);
  });

  for (const [index, text] of [VERSION_1, VERSION_2].entries())
    it(`resumes from version ${index + 1}, without firing old solves again`, async () => {
      localStorage.setItem(KEY, text);
      const solves = record(document, 'trux-falsy-solve');
      const game = await mountStored();
      expect([box(game).value, game.syntax]).to.deep.equal(['x < 4 &&', 'c']);
      await click(button(game, 'Levels'));
      await click(button(game, 'Level 1: Curtain, 3 of 3 stars'));
      expect([game.solved, solves]).to.deep.equal([true, []]);
    });

  it('keeps each answer in its language, whatever another tag with the key switches to', async () => {
    const solves = record(document, 'trux-falsy-solve');
    const first = 'target="x < 2 and y < 2"';
    await answer(await mountStored(first), 'x<2 and y<2');
    const second = await mountStored('target="x > y"');
    await click(button(second, 'C'));
    await answer(second, 'y<x');
    expect(solves.map(({ syntax }) => syntax)).to.eql(['python', 'c']);
    const reloaded = await mountStored(first);
    expect([reloaded.solved, reloaded.syntax, reloaded.result.status]).to.eql([
      true,
      'python',
      'passed',
    ]);
  });

  it('keeps the solving answer of a level whose text is changed, and can bring it back', async () => {
    const game = await mountStored('target="x < 5"');
    await answer(game, 'x<5');
    await answer(game, 'y');
    const reloaded = await mountStored('target="x < 5"');
    expect([reloaded.solved, reloaded.result.score]).to.eql([false, 1]);
    await click(button(reloaded, 'Restore saved answer'));
    expect(box(reloaded).value).to.equal('x<5');
  });

  it('counts the answers of version 1 in their languages, and says which stars have none', async () => {
    const answers = { 0.1: 'x <', 2.1: 'x < 4 and y < 4', 2.2: 'x == 3 || y == 6' };
    const data = { answers, stars: { 0.1: 3, 2.1: 3, 2.2: 3 }, level: '0.1' };
    localStorage.setItem(KEY, JSON.stringify({ version: 1, data }));
    const game = await mountStored();
    expect(game.result.score).to.equal(2 / 96);
    expect(textOf(game)).to.include('Solve it again for it to count');
  });

  it('adds up the play of two tags with one key, and keeps the best stars', async () => {
    const [first, second, custom] = [
      await mountStored(),
      await mountStored(),
      await mountStored('target="0"'),
    ];
    await assign(first, { expression: 'x<5' });
    await assign(custom, { expression: '0' });
    await assign(second, { expression: 'x<=4' });
    expect(stored().stars).to.deep.equal({ 0.1: 3, ['0'.repeat(100)]: 3 });
    expect((await mountStored('target="False"')).solved).to.equal(true);
  });

  it('keeps one key’s progress out of another’s', async () => {
    const game = await mountStored();
    await assign(game, { expression: 'x<5' });
    await assign(game, { storageKey: 'other' });
    expect(game.expression).to.equal('');
    await assign(game, { storageKey: 'lab' });
    expect(game.expression).to.equal('x<5');
  });

  for (const [problem, text] of [
    ['damaged', '{"version":1,"data":{"stars":7}}'],
    ['newer version', '{"version":3,"data":{}}'],
  ]) {
    it(`reports and keeps data that is ${problem}, until told to save`, async () => {
      localStorage.setItem(KEY, text);
      const game = await mountStored();
      await assign(game, { expression: 'x<5' });
      expect(textOf(byRole(game, 'alert'))).to.include(problem);
      expect(localStorage.getItem(KEY)).to.equal(text);
      await click(button(game, 'Save this instead'));
      expect([stored().stars, localStorage.getItem(`${KEY}:kept-1`)]).to.deep.equal([
        { 0.1: 3 },
        text,
      ]);
    });
  }

  it('plays on when storage is full, says so, and saves it all once there is room', async () => {
    const game = await mountStored();
    await assign(game, { expression: 'x<4' });
    const { setItem } = Storage.prototype;
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await assign(game, { expression: 'x<5' });
    expect(textOf(byRole(game, 'alert'))).to.include('cannot be kept');
    Storage.prototype.setItem = setItem;
    await click(button(game, 'Next level'));
    expect(stored()).to.deep.equal({ answers: { 0.1: 'x<5' }, stars: { 0.1: 3 }, level: '0.2' });
  });

  it('saves a starter, and shows the saved answer in its place on the next visit', async () => {
    const visit = async () => {
      const game = Object.assign(document.createElement('trux-falsy'), {
        storageKey: 'lab',
        expression: 'x >',
      });
      (await mount('')).append(game);
      await settle();
      return game;
    };
    const first = await visit();
    expect([box(first).value, stored().answers]).to.deep.equal(['x >', { 0.1: 'x >' }]);
    await answer(first, 'x<5');
    expect([box(await visit()).value, stored().answers]).to.deep.equal(['x<5', { 0.1: 'x<5' }]);
  });

  it('takes text written while the page loads for a starter', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const game = await mountStored();
    replace(document, 'readyState', 'loading');
    await assign(game, { expression: 'x >' });
    expect([box(game).value, localStorage.getItem(KEY)]).to.deep.equal(['x < 4 &&', VERSION_1]);
  });

  it('shows text written later, and keeps the saved answer one press away', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const game = await mountStored();
    await assign(game, { expression: 'x >' });
    expect([box(game).value, localStorage.getItem(KEY)]).to.deep.equal(['x >', VERSION_1]);
    await click(button(game, 'Restore saved answer'));
    expect([box(game).value, allByRole(game, 'button', 'Restore')]).to.deep.equal(['x < 4 &&', []]);
  });

  it('keeps a switch of syntax from a tag that starts in the other one', async () => {
    const reloaded = async () => [
      (await mountStored()).syntax,
      (await mountStored('syntax="c"')).syntax,
    ];
    const game = await mountStored();
    await click(button(game, 'C'));
    expect(await reloaded()).to.deep.equal(['c', 'c']);
    await click(button(game, 'Python'));
    expect(await reloaded()).to.deep.equal(['python', 'c']);
  });
});
