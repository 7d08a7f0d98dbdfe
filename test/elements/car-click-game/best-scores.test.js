import { expect } from 'chai';
import { click } from '../../support/input.js';
import { replace, settle } from '../../support/page.js';
import { button, byRole, textOf } from '../../support/queries.js';
import { mountGame, startGame } from './play.js';

const KEY = 'classroom-arcade:car-click-game:lab';
const KEPT = 'seed="1" storage-key="lab"';
const VERSION_1 = '{"version":1,"data":{"1,1.2,10,":140,",0.2,10,30":655}}';

const VERSION_2 =
  '{"version":2,"data":{"1,1.2,10,":{"score":14,"round":{"score":14,"recording":{"seed":1,"attempts":[[0,0]]}}}}}';

const stored = () =>
  Object.fromEntries(
    Object.entries(JSON.parse(localStorage.getItem(KEY)).data).map(([name, { score }]) => [
      name,
      score,
    ]),
  );

/** Seed 1 begins with a car that is worth 14 points. */
async function takeOneCarAndExit(game) {
  await click(game.cars[0].bodyRect);
  game.exit();
  await settle();
}

describe('<car-click-game>: best scores', () => {
  it('stores nothing without storage-key', async () => {
    const { game } = await startGame();
    await takeOneCarAndExit(game);
    expect([game.score, localStorage.length]).to.eql([14, 0]);
    expect(textOf(game)).not.to.match(/best/i);
  });

  it('saves a best as it is scored, and calls it new only once', async () => {
    const { game } = await startGame(KEPT);
    await click(game.cars[0].bodyRect);
    expect(localStorage.getItem(KEY)).to.equal(VERSION_2);
    game.exit();
    await settle();
    expect(textOf(game)).to.include('New best!');
    await click(button(game, 'Play again'));
    await takeOneCarAndExit(game);
    expect(textOf(game)).to.include('Score: 14 Best: 14');
  });

  it('reads version 1, and shows the best for the present settings', async () => {
    localStorage.setItem(KEY, VERSION_1);
    const { game } = await mountGame(KEPT);
    expect(textOf(game)).to.include('Best: 140');
    Object.assign(game, { seed: undefined, spawnInterval: 0.2, timeLimit: 30 });
    await settle();
    expect(textOf(game)).to.include('Best: 655');
    game.setAttribute('storage-key', 'other');
    await settle();
    expect(textOf(game)).not.to.include('Best');
  });

  it('reads version 2, whose round is the work', async () => {
    localStorage.setItem(KEY, VERSION_2);
    const { game } = await mountGame(`${KEPT} target-score="28"`);
    expect([game.phase, game.result]).to.eql(['ready', { status: 'in-progress', score: 0.5 }]);
  });

  it('keeps what another tab has saved meanwhile', async () => {
    const { game } = await startGame(KEPT);
    localStorage.setItem(KEY, VERSION_1);
    await takeOneCarAndExit(game);
    expect(stored()).to.eql(JSON.parse(VERSION_1).data);
    expect(textOf(game)).to.include('Best: 140');
  });

  for (const [problem, text] of [
    ['damaged', '{"version":1,"data":{"1,1.2,10,":"many"}}'],
    ['damaged', '{"version":1,"data":[3]}'],
    ['newer', '{"version":3,"data":{}}'],
  ]) {
    it(`leaves ${text} alone until the player says otherwise`, async () => {
      localStorage.setItem(KEY, text);
      const { game } = await startGame(KEPT);
      await takeOneCarAndExit(game);
      expect(textOf(byRole(game, 'alert'))).to.include(problem);
      expect(localStorage.getItem(KEY)).to.equal(text);
      await click(button(game, 'Save this instead'));
      expect(stored()).to.eql({ '1,1.2,10,': 14 });
    });
  }

  it('plays on when storage is full, says so, and saves an equaled best once there is room', async () => {
    const { setItem } = Storage.prototype;
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const { game } = await startGame(KEPT);
    await takeOneCarAndExit(game);
    expect(textOf(game)).to.include('Score: 14 New best!').and.include('cannot be kept');
    Storage.prototype.setItem = setItem;
    await click(button(game, 'Play again'));
    await takeOneCarAndExit(game);
    expect(stored()).to.eql({ '1,1.2,10,': 14 });
    expect(textOf(game)).not.to.include('cannot be kept');
  });
});
