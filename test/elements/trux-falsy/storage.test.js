import { expect } from 'chai';
import { click } from '../../support/input.js';
import { mount, record, replace, settle } from '../../support/page.js';
import { allByRole, button, byRole, textOf } from '../../support/queries.js';
import { answer, assign, box, mountGame } from './player.js';

const KEY = 'classroom-arcade:trux-falsy:lab';
const VERSION_1 =
  '{"version":1,"data":{"answers":{"0.1":"x < 5","2.1":"x < 4 &&"},"stars":{"0.1":3},"level":"2.1","syntax":"c"}}';

const stored = () => JSON.parse(localStorage.getItem(KEY)).data;
const mountStored = (attributes = '') => mountGame(`storage-key="lab" ${attributes}`);

describe('Trux Falsy’s storage', () => {
  it('is untouched without a key', async () => {
    await assign(await mountGame(), { expression: 'x < 5' });
    expect(localStorage).to.have.lengthOf(0);
  });

  it('writes version 1', async () => {
    const game = await mountStored();
    await assign(game, { expression: 'x < 5' });
    await click(button(game, 'Levels'));
    await click(button(game, 'Level 1: Cornerstone'));
    await click(button(game, 'C'));
    await assign(game, { expression: 'x < 4 &&' });
    expect(localStorage.getItem(KEY)).to.equal(VERSION_1);
  });

  it('resumes from version 1, without firing old solves again', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const solves = record(document, 'trux-falsy-solve');
    const game = await mountStored();
    expect([box(game).value, game.syntax]).to.deep.equal(['x < 4 &&', 'c']);
    await click(button(game, 'Levels'));
    await click(button(game, 'Level 1: Curtain, 3 of 3 stars'));
    expect([game.solved, solves]).to.deep.equal([true, []]);
  });

  it('rewards a stored answer that the page’s new syntax makes right', async () => {
    await assign(await mountStored(), { expression: '!(x > 4)' });
    await mountStored('syntax="c"');
    expect(stored().stars).to.deep.equal({ 0.1: 2 });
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
    ['newer version', '{"version":2,"data":{}}'],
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
