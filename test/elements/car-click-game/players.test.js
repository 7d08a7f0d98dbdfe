import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { itInChromium } from '../../support/engines.js';
import { click, devtools, press, swipe, tap, touch } from '../../support/input.js';
import { afterTest, settle, until } from '../../support/page.js';
import { button, byRole, focused, nameOf, surfaceOf, textOf } from '../../support/queries.js';
import { lettersOf, mountGame, startGame } from './play.js';

const sendKey = (init) =>
  focused().dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, composed: true, ...init }));

describe('<car-click-game>: every player', () => {
  it('is played to its end by keyboard alone', async () => {
    const { game, frames } = await mountGame();
    expect(focused()).to.equal(document.body);
    button(game, 'Start').focus();
    await press('Enter');
    await frames.run(1.3);
    const [, { color, points }] = game.cars;
    const [, letter] = lettersOf(game);
    expect(textOf(byRole(game, 'status'))).to.equal(`${letter.toUpperCase()}: ${color} car`);
    await press(letter, 'z');
    expect(game.score).to.equal(points);
    await press('Enter');
    expect(nameOf(focused())).to.equal('Resume');
    await press('Escape');
    expect(nameOf(focused())).to.equal('Pause');
    await press('Escape', 'Shift+Tab', 'Enter');
    expect(textOf(game)).to.include('50% (1 of 2)');
    expect(nameOf(focused())).to.equal('Play again');
    await press('Enter');
    expect([game.phase, nameOf(focused())]).to.eql(['running', 'Pause']);
  });

  it('shows letters from the first key on, and does not count that key', async () => {
    const { game, frames } = await startGame('seed="1" spawn-interval="0.2"');
    await frames.run(3);
    expect(lettersOf(game)).to.eql([]);
    await press('f');
    expect(new Set(lettersOf(game)).size).to.equal(game.cars.length);
    expect(game.score).to.equal(0);
    expect(textOf(game)).not.to.include('Miss');
  });

  it('goes by character on AZERTY, by place on a Cyrillic layout, and ignores a held key', async () => {
    const { game, frames } = await startGame();
    await press('Shift');
    await frames.run(2.5);
    expect(lettersOf(game)).to.eql(['f', 'j', 'd']);
    sendKey({ key: 'f', code: 'KeyY' });
    sendKey({ key: 'о', code: 'KeyJ' });
    sendKey({ key: 'd', code: 'KeyD', repeat: true });
    expect(lettersOf(game)).to.eql(['d']);
  });

  it("keeps its letters from the page's hotkeys, and leaves shortcuts alone", async () => {
    const { game } = await startGame();
    const heard = [];
    const listener = ({ key }) => heard.push(key);
    document.addEventListener('keydown', listener);
    afterTest(() => document.removeEventListener('keydown', listener));
    await press('x', 'x', '1');
    sendKey({ key: 'f', code: 'KeyF', ctrlKey: true });
    expect([heard, game.score]).to.eql([['1', 'f'], 0]);
  });

  it('takes no focus when its time runs out while the player is elsewhere', async () => {
    const { game, container, frames } = await startGame('seed="1" time-limit="1"');
    const field = container.appendChild(document.createElement('input'));
    field.focus();
    await press('f', 'f');
    await frames.run(1);
    expect([game.phase, game.score, field.value]).to.eql(['ended', 0, 'ff']);
    expect(focused()).to.equal(field);
  });

  itInChromium('is played to its end by touch alone at 360 px', async () => {
    const { game, frames } = await mountGame('seed="1"', 360);
    await tap(button(game, 'Start'));
    await until(() => game.phase === 'running');
    await frames.run(2.5);
    const [first, second, third] = game.cars;
    await tap(first.bodyRect);
    await touch('Start', second.bodyRect, third.bodyRect);
    await touch('End');
    await tap(button(game, 'Pause'));
    await until(() => game.phase === 'paused');
    await tap(button(game, 'Exit'));
    await until(() => textOf(game).includes('100% (3 of 3)'));
    expect(game.score).to.equal(first.points + second.points + third.points);
  });

  itInChromium('lets a swipe scroll the page, except on the street during play', async () => {
    const { game, container } = await startGame('seed="1"', 360);
    container.style.height = '3000px';
    const swipeUp = () => swipe({ x: 40, y: 220 }, { x: 40, y: 120 });
    await swipeUp();
    expect(scrollY).to.equal(0);
    await click(button(game, 'Pause'));
    await swipe({ x: 14, y: 220 }, { x: 14, y: 120 });
    await until(() => scrollY > 0);
  });

  itInChromium('shows a still note to a player who asks for less motion', async () => {
    const emulate = (features) => devtools('Emulation.setEmulatedMedia', { features });
    await emulate([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    afterTest(() => emulate([]));
    const { game, frames } = await startGame();
    await click(surfaceOf(game));
    expect(textOf(surfaceOf(game))).to.equal('Miss');
    expect(game.shadowRoot.getAnimations()).to.eql([]);
    await frames.run(1);
    expect(textOf(surfaceOf(game))).to.equal('');
  });

  for (const width of [320, 740]) {
    it(`fits ${width} px and passes axe in every phase`, async () => {
      const { game, container } = await mountGame('seed="1" time-limit="4" storage-key="a"', width);
      for (const method of [undefined, 'start', 'pause', 'exit']) {
        game[method]?.();
        if (method === 'start') await click(game.cars[0].bodyRect);
        await settle();
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        await expectAccessible(container);
        const panels = game.shadowRoot.querySelectorAll('[part]:not([part=surface])');
        expect(panels).not.to.have.length(0);
        for (const panel of panels) {
          expect(panel.scrollWidth).to.be.at.most(Math.min(panel.clientWidth, width));
        }
      }
    });
  }
});
