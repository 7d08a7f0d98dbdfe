import { expect } from 'chai';
import { cityOf } from '../../support/cities.js';
import { click, type } from '../../support/input.js';
import { holdFetches, record, replace, settle, until, urlOf } from '../../support/page.js';
import { button, byRole, focused, isShown, textOf } from '../../support/queries.js';
import { answerChooser, answerSaveDialog, drop, OPENING, play, playFrom } from './support.js';

const SAVE = cityOf(['h12 C', '. m'], { budget: 75, turn: 4 }).serialize();

describe('src', () => {
  it('loads a URL, and wins over size', async () => {
    const { map } = await play(`<simplecity-game size="9" src="${urlOf(SAVE)}"></simplecity-game>`);
    expect((await until(() => map.city)).serialize()).to.equal(SAVE);
  });

  it('loads a script on the page, even one inside the game', async () => {
    const { map } = await play(
      `<simplecity-game src="#town"><script type="text/plain" id="town">\n${SAVE}</script></simplecity-game>`,
    );
    expect(map.city.serialize()).to.equal(SAVE);
  });

  it('can be started again from the menu', async () => {
    const { map, push } = await play(
      `<simplecity-game src="#town"></simplecity-game><script type="text/plain" id="town">${SAVE}</script>`,
    );
    await push('Menu');
    await push("This Page's City");
    expect(map.city.serialize()).to.equal(SAVE);
  });

  for (const [src, cause] of [
    ['#nowhere', 'No element'],
    ['/LICENSE', 'not a SimpleCity save'],
    ['blob:gone', 'src="#id"'],
  ]) {
    for (const name of ['game', 'map']) {
      it(`of ${src} shows its cause in the ${name}`, async () => {
        const errors = record(document, 'simplecity-error');
        const { page } = await play(`<simplecity-${name} src="${src}"></simplecity-${name}>`);
        await until(() => textOf(page).includes(cause));
        expect(errors).to.have.length(1);
        expect(isShown(button(page, 'New Game'))).to.equal(true);
      });
    }
  }

  it('names the status of a failed fetch, and leaves the game alone', async () => {
    const { map } = await playFrom(OPENING);
    replace(window, 'fetch', async () => new Response('', { status: 404 }));
    map.src = 'gone.txt';
    await until(() => textOf(map).includes('404'));
    expect(map.replay).to.equal(OPENING);
  });

  it('does not replace a game that was started while it loaded', async () => {
    const answers = holdFetches();
    const { map, menu, push } = await play('<simplecity-game src="slow.txt"></simplecity-game>');
    await push('New Game');
    await push('Start Game');
    answers[0](new Response(SAVE));
    await push('Next');
    expect([map.city.size, isShown(menu)]).to.deep.equal([20, false]);
  });
});

describe('a file', () => {
  it('loads when dropped on the menu', async () => {
    const { menu, map } = await play();
    drop(menu, SAVE);
    expect((await until(() => map.city)).serialize()).to.equal(SAVE);
  });

  it('loads when dropped on the Build menu', async () => {
    const { side, map } = await playFrom(OPENING);
    drop(side, SAVE);
    await until(() => map.city.size === 2);
  });

  it('dropped on unsaved play loads, and the player can go back', async () => {
    const { map, push } = await playFrom(OPENING);
    drop(map, SAVE);
    await until(() => map.city.size === 2);
    await settle();
    await push('Back to the last city');
    expect(map.replay).to.equal(OPENING);
  });

  it('that is bad is named with its line, and the game goes on', async () => {
    const { map } = await playFrom(OPENING);
    drop(map, SAVE.replace('12', '-12'));
    await until(() =>
      textOf(map).includes('Could not open city.txt. Line 4: the population -12 is negative'),
    );
    expect(map.replay).to.equal(OPENING);
  });

  it('can be chosen twice', async () => {
    const { page, menu } = await play();
    const errors = record(page, 'simplecity-error');
    await answerChooser(menu, '');
    await until(() => errors.length === 1 && menu.shadowRoot.querySelector('input').value === '');
    await answerChooser(menu, '');
    await until(() => errors.length === 2);
  });

  it('can be pasted as text instead', async () => {
    const { menu, map, push } = await play();
    await push('Paste');
    await click(byRole(menu, 'textbox', 'Paste'));
    await type('sc1.2.9.3.e4..end');
    await push('Open');
    expect(map.city.budget).to.equal(9);
  });
});

describe('going back to the menu', () => {
  it('asks before dropping unsaved play', async () => {
    const { menu, map, push } = await playFrom(OPENING);
    await push('Menu');
    await push('Keep playing');
    expect(map.replay).to.equal(OPENING);
    await push('Menu');
    await push('Quit without saving');
    expect([map.city, focused()]).to.deep.equal([undefined, button(menu, 'New Game')]);
  });

  it('does not ask after a save', async () => {
    const { map, push } = await playFrom(OPENING);
    const files = answerSaveDialog();
    await push('Save Game');
    await until(() => files.length);
    await push('Menu');
    expect(map.city).to.equal(undefined);
  });

  it('stays when the save dialog is cancelled', async () => {
    const { page, map, push } = await playFrom(OPENING);
    const errors = record(page, 'simplecity-error');
    replace(window, 'showSaveFilePicker', () => Promise.reject(new DOMException('', 'AbortError')));
    await push('Menu');
    await push('Save and quit');
    expect([map.replay, errors]).to.deep.equal([OPENING, []]);
  });
});
