import { expect } from 'chai';
import { itWithOtherButtons } from '../../support/engines.js';
import { click, mouseDown, moveTo } from '../../support/input.js';
import { record, until, mount } from '../../support/page.js';
import { allByRole, button, byRole, isShown, surfaceOf, textOf } from '../../support/queries.js';
import { mountGame, startGame } from './play.js';

describe('<car-click-game>: a round', () => {
  it('waits for Start with an empty street', async () => {
    const { game, frames } = await mountGame();
    expect([game.phase, game.cars, frames.pending()]).to.eql(['ready', [], 0]);
    expect(textOf(game)).to.equal(
      'Start Please click the Start button to begin Current Score: 0 Clicked color:',
    );
    const { width, height } = surfaceOf(game).getBoundingClientRect();
    expect(width / height).to.be.closeTo(4 / 3, 0.01);
  });

  it("drives on the display's own frames", async () => {
    const game = (await mount('<car-click-game speed="2"></car-click-game>')).firstElementChild;
    await click(button(game, 'Start'));
    expect(textOf(game)).to.include('Pause Click a moving car or Pause to stop');
    const { x } = game.cars[0].bodyRect;
    await until(() => game.cars[0].bodyRect.x > x + 5);
  });

  it('draws each body where it can be hit, and moves it a quarter of the street a second', async () => {
    const { game, frames } = await startGame('seed="1" spawn-interval="0.2"');
    const { x } = game.cars[0].bodyRect;
    await frames.run(1);
    const street = surfaceOf(game).getBoundingClientRect();
    expect(game.cars[0].bodyRect.x - x).to.be.closeTo(street.width / 4, 0.1);
    const drawn = [...game.shadowRoot.querySelectorAll('.car')];
    expect(drawn).to.have.length(6);
    game.cars.forEach(({ bodyRect, unit }, index) => {
      expect(bodyRect.width).to.be.closeTo((street.width * 8 * unit) / 40, 0.1);
      const box = drawn[index].getBoundingClientRect();
      for (const side of ['left', 'right', 'top', 'bottom']) {
        expect(box[side]).to.be.closeTo(bodyRect[side], 0.6);
      }
    });
  });

  it('scores as the button goes down on a body, and shows the points and the color', async () => {
    const { game, frames } = await startGame();
    const hits = record(document, 'car-click-game-hit');
    const [{ color, points, bodyRect }] = game.cars;
    await moveTo(bodyRect);
    await mouseDown();
    expect(hits).to.eql([{ color, points, score: points }]);
    expect([game.score, game.cars, game.clickedColors]).to.eql([points, [], { [color]: 1 }]);
    expect(textOf(game)).to.include(`Score: ${points} Clicked color: ${color} ${color}, 1`);
    expect(textOf(surfaceOf(game))).to.equal(`+${points} ${color}`);
    await frames.run(1);
    expect(textOf(surfaceOf(game))).to.equal('');
  });

  it('scores nothing on the roof or a tire, and shows the miss', async () => {
    const { game } = await startGame();
    const { x, top, bottom, width, height } = game.cars[0].bodyRect;
    await click({ x: x + width / 2, y: top - height / 6 });
    await click({ x: x + width / 4, y: bottom + height / 6 });
    expect(game.score).to.equal(0);
    expect(textOf(surfaceOf(game))).to.equal('Miss Miss');
  });

  itWithOtherButtons('takes no car with the middle button', async () => {
    const { game } = await startGame();
    await click(game.cars[0].bodyRect, 'middle');
    expect([game.score, textOf(surfaceOf(game))]).to.eql([0, '']);
  });

  it('takes only the car in front where bodies overlap', async () => {
    const { game, frames } = await startGame('seed="1" spawn-interval="0.05" speed="0.1"');
    await frames.run(2);
    const { cars } = game;
    const { x, y, width, height } = cars.at(-1).bodyRect;
    const point = { x: x + width / 2, y: y + height / 2 };
    const under = cars.filter(
      ({ bodyRect }) => bodyRect.top < point.y && point.y < bodyRect.bottom,
    );
    expect(under.length).to.be.above(1);
    await click(point);
    expect(game.cars.map(({ unit }) => unit)).to.eql(cars.slice(0, -1).map(({ unit }) => unit));
  });

  it('freezes the cars on Pause, and lets them go on from there on Resume', async () => {
    const { game, frames } = await startGame();
    await frames.run(0.6);
    const { bodyRect } = game.cars[0];
    await click(button(game, 'Pause'));
    expect(textOf(byRole(game, 'dialog'))).to.match(/paused.*Exit Resume/);
    frames.frame(30);
    await click(bodyRect);
    expect([game.score, frames.pending()]).to.eql([0, 0]);
    await click(button(game, 'Resume'));
    await frames.run(0);
    expect(game.cars[0].bodyRect.x).to.equal(bodyRect.x);
    expect(allByRole(game, 'dialog')).to.eql([]);
  });

  it('closes the scene on Exit, shows the result, and plays again from nothing', async () => {
    const { game, frames } = await mountGame();
    const changes = record(document, 'car-click-game-phase-change');
    await click(button(game, 'Start'));
    const [{ color, points, unit, bodyRect }] = game.cars;
    await click(bodyRect);
    await click({ x: bodyRect.right + 50, y: bodyRect.y });
    await click(button(game, 'Pause'));
    await click(button(game, 'Exit'));
    expect(textOf(game)).to.include(`Score: ${points} Accuracy: 50% (1 of 2) ${color}, 1`);
    expect([isShown(surfaceOf(game)), frames.pending()]).to.eql([false, 0]);
    await click(button(game, 'Play again'));
    expect([game.cars[0].unit, game.clickedColors]).to.eql([unit, {}]);
    expect(textOf(surfaceOf(game))).to.equal('');
    expect(changes).to.eql([
      { phase: 'running', score: 0 },
      { phase: 'paused', score: points },
      { phase: 'ended', score: points },
      { phase: 'running', score: 0 },
    ]);
  });

  it('counts down from time-limit and ends by itself', async () => {
    const { game, frames } = await mountGame('time-limit="65"');
    expect(textOf(byRole(game, 'timer'))).to.equal('Time: 1:05');
    await click(button(game, 'Start'));
    await frames.run(64, 5);
    expect(textOf(byRole(game, 'timer'))).to.equal('Time: 0:01');
    await frames.run(1);
    expect([game.phase, frames.pending()]).to.eql(['ended', 0]);
    expect(textOf(game)).to.include('Time is up Score: 0 Accuracy: 0% (0 of 0)');
  });

  it('repeats its traffic with a seed, at any frame rate, and not without', async () => {
    const { game, frames } = await mountGame('seed="9" spawn-interval="0.2"');
    async function trafficAt(fps) {
      game.exit();
      game.start();
      await frames.run(5, fps);
      return game.cars.map(({ color, unit, bodyRect }) => [color, unit, Math.round(bodyRect.x)]);
    }
    expect(await trafficAt(10)).to.eql(await trafficAt(144));
    game.removeAttribute('seed');
    expect(await trafficAt(10)).not.to.eql(await trafficAt(10));
  });

  it('ignores a method that its phase does not allow', async () => {
    const { game } = await mountGame();
    const changes = record(game, 'car-click-game-phase-change');
    const calls = 'pause resume exit start start resume pause pause start exit exit resume';
    for (const method of calls.split(' ')) game[method]();
    expect(changes.map(({ phase }) => phase)).to.eql(['running', 'paused', 'ended']);
  });
});
