import { expect } from 'chai';
import { record, recordWarnings, settle, until } from '../../support/page.js';
import { byRole, textOf } from '../../support/queries.js';
import { translate } from '../../support/visitors.js';
import {
  answerChooser,
  answerSaveDialog,
  OPENING,
  play,
  playFrom,
  request,
  transferOf,
} from './support.js';

const TERMS =
  'size="10" goal="budget >= 322 and houses == 1" turn-limit="10" allow="house clinic silver-mine"';

describe('a challenge', () => {
  it('shows its goal with the present figures', async () => {
    const { map } = await playFrom(OPENING, TERMS);
    expect(textOf(map)).to.include('By turn 10 budget (0) ≥ 322 and houses (1) = 1');
  });

  it('keeps its figures, charts and verdict up to date under a translator', async () => {
    const texts = [];
    for (const meddle of [() => {}, translate]) {
      const { page, map, push } = await playFrom(OPENING, TERMS);
      const seen = [];
      for (const name of ['Charts', 'Next', '+10 turns', 'Undo']) {
        meddle(page);
        await push(name);
        seen.push(textOf(map));
      }
      texts.push(seen);
      page.remove();
    }
    expect(texts[1]).to.eql(texts[0]);
    expect(texts[1][2]).to.include('Won on turn 10 budget (322) ≥ 322 and');
  });

  it('ends once, and the player can play on', async () => {
    const { page, map, push, dialog } = await playFrom(OPENING, TERMS);
    const endings = record(page, 'simplecity-challenge-end');
    await push('+10 turns');
    expect(textOf(dialog())).to.include('Challenge won');
    for (const name of ['Play on', 'Undo', 'Redo', 'Next']) await push(name);
    expect(endings).to.deep.equal([
      { won: true, turn: 10, replay: OPENING.replace('.end', 'n9.end') },
    ]);
    expect([map.city.turn, dialog()]).to.deep.equal([11, undefined]);
  });

  it('is lost at its limit, and can be retried to a new ending', async () => {
    const { page, map, push, dialog } = await play(`<simplecity-game ${TERMS}></simplecity-game>`);
    const endings = record(page, 'simplecity-challenge-end');
    await push('+10 turns');
    await push('Retry');
    expect([map.city.turn, dialog()]).to.deep.equal([1, undefined]);
    await push('+10 turns');
    expect(endings.map(({ won, turn }) => [won, turn])).to.deep.equal([
      [false, 10],
      [false, 10],
    ]);
  });

  it('does not end again on a reload', async () => {
    const terms = `${TERMS} storage-key="lesson"`;
    (await playFrom(OPENING.replace('.end', 'n9.end'), terms)).page.remove();
    const endings = record(document, 'simplecity-challenge-end');
    const { map } = await play(`<simplecity-game ${terms}></simplecity-game>`);
    expect(textOf(map)).to.include('Won on turn 10');
    expect(endings).to.deep.equal([]);
  });

  it('starts afresh when its terms change, and claims no win from the old play', async () => {
    const { page, map } = await playFrom(OPENING, TERMS);
    const endings = record(page, 'simplecity-challenge-end');
    page.firstChild.goal = 'houses == 1';
    await settle();
    expect([map.city.budget, endings]).to.deep.equal([150, []]);
  });

  it('takes no other city when its own fails to load, and tries again', async () => {
    const { page, menu, map, push } = await play(
      '<simplecity-game src="#late" goal="budget > 9"></simplecity-game>',
    );
    await answerChooser(menu, '1\n999\n1\n0');
    await until(() => textOf(menu).includes('its own city'));
    page.insertAdjacentHTML('beforeend', '<script type="text/plain" id="late">1\n5\n1\n0</script>');
    await push('Start Challenge');
    expect(map.city.budget).to.equal(5);
  });

  it('is saved on quitting as a replay, which it can open again', async () => {
    const { menu, map, push } = await playFrom(OPENING, TERMS);
    const files = answerSaveDialog();
    await push('Menu');
    await push('Save and quit');
    await until(() => !map.city);
    await settle();
    await answerChooser(menu, files[0]);
    await until(() => map.replay === OPENING);
  });

  it('lets nothing else be built, by the player or the page', async () => {
    const { map, side, choose } = await play(
      '<simplecity-game size="10" allow="house"></simplecity-game>',
    );
    await choose('Clinic');
    expect([side.tool, textOf(map).includes('does not allow the Clinic')]).to.deep.equal([
      'navigate',
      true,
    ]);
    await request(map, 'construct', { type: 'clinic', x: 0, y: 0 });
    expect(map.city.budget).to.equal(150);
  });

  it('refuses a replay or a file that starts from another city', async () => {
    const { page, map } = await playFrom(OPENING, TERMS);
    const errors = record(page, 'simplecity-error');
    map.replay = OPENING.replace('150', '999');
    map.dispatchEvent(new DragEvent('drop', { dataTransfer: transferOf('1\n999\n1\n0') }));
    await until(() => errors.length === 2);
    expect(errors[0].message).to.include('another city');
    expect(map.replay).to.equal(OPENING);
  });

  it('judges a replay that is written before its city has loaded', async () => {
    const game = document.createElement('simplecity-game');
    const endings = record(game, 'simplecity-challenge-end');
    Object.assign(game, {
      replay: 'sc1.2.50.1.e4.h0.end',
      goal: 'houses',
      src: 'data:,2%0A50%0A1%0A0 0 0 0',
    });
    (await play('')).page.append(game);
    await until(() => endings[0]?.won);
  });

  it('starts from its own city again from the menu', async () => {
    const { map, push } = await play(`<simplecity-game ${TERMS}></simplecity-game>`);
    await push('Menu');
    await push('Start Challenge');
    expect(map.city.size).to.equal(10);
  });

  it('shows a bad goal as an error, until it is mended', async () => {
    const errors = record(document, 'simplecity-error');
    const { map, push } = await play('<simplecity-map goal="budget = 3"></simplecity-map>');
    await push('Next');
    expect(errors).to.have.length(1);
    expect(textOf(map)).to.include('"budget = 3"').and.include('error').and.include('==');
    map.goal = 'budget == 3';
    await settle();
    expect(textOf(map)).not.to.include('error');
  });

  it('cuts an over-long goal short in its error', async () => {
    for (const goal of ['budget + '.repeat(900), `budget > ${'z'.repeat(300)}`]) {
      const { page, map } = await play(`<simplecity-map goal="${goal}"></simplecity-map>`);
      expect(textOf(byRole(map, 'alert'))).to.match(/^The goal .{100,400}$/);
      page.remove();
    }
  });

  it('shows how to write a goal that groups its digits', async () => {
    const { map } = await play('<simplecity-map goal="budget >= 1,000"></simplecity-map>');
    expect(textOf(byRole(map, 'alert'))).to.include('Write "budget >= 1000"');
  });

  it('does not tell the player to change a goal that divides by zero', async () => {
    const { map, push } = await playFrom(OPENING, 'size="10" goal="revenue / population > 9"');
    expect(textOf(map)).to.include('Not met yet: with these figures, the goal divides by zero.');
    expect(textOf(map)).not.to.include('Change it');
    await push('Next');
    expect(textOf(map)).not.to.include('Not met yet');
  });

  it('warns of a bad allow, and allows everything', async () => {
    const warnings = recordWarnings();
    const { map } = await play('<simplecity-map allow="house castle"></simplecity-map>');
    expect([map.allow, warnings.length]).to.deep.equal([undefined, 1]);
  });
});
