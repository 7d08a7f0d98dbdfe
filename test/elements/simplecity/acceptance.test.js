import { expect } from 'chai';
import { click, keyDown, keyUp, moveTo, wheel } from '../../support/input.js';
import { until } from '../../support/page.js';
import { button, byRole, isShown, textOf } from '../../support/queries.js';
import { answerChooser, answerSaveDialog, colorAt, play } from './support.js';

const [WHITE, BLUE] = ['rgb(255, 255, 255)', 'rgb(31, 95, 208)'];

it('the acceptance walk passes on the three bare tags', async () => {
  const { page, menu, map, side, cell, edge, push, choose, dialog } = await play();
  const toolAfter = async (label) => {
    await choose(label);
    return side.tool;
  };
  const build = async (label, x, y) => {
    await choose(label);
    await click(cell(x, y));
  };

  // 1. Cancelling the chooser keeps the menu.
  expect([menu, map, side].map(isShown)).to.deep.equal([true, false, false]);
  expect(await answerChooser(menu, undefined)).to.equal(true);
  expect(isShown(menu)).to.equal(true);

  // 2. The size page.
  const size = () => textOf(byRole(menu, 'status'));
  const pushTimes = async (name, times) => {
    for (let count = 0; count < times; count++) await push(name);
  };
  await push('New Game');
  expect(size()).to.equal('20');
  await pushTimes('Increase size', 6);
  expect(size()).to.equal('30');
  await pushTimes('Decrease size', 11);
  expect(size()).to.equal('10');
  await push('Start Game');
  expect([map.city.size, isShown(menu), isShown(map)]).to.deep.equal([10, false, true]);
  await push('Menu');
  await push('New Game');
  await pushTimes('Decrease size', 4);
  await push('Start Game');
  expect(map.city.size).to.equal(12);

  // 3. Panning, zooming and the side menu's slide.
  for (const [key, axis, sign] of [
    ['d', 'x', -1],
    ['a', 'x', 1],
    ['s', 'y', -1],
    ['w', 'y', 1],
  ]) {
    const before = map.cellRect(0, 0)[axis];
    await keyDown(key);
    await until(() => (map.cellRect(0, 0)[axis] - before) * sign > 20);
    await keyUp(key);
  }
  await push('Fit city');
  const fitted = map.cellRect(0, 0).width;
  await wheel(cell(6, 6), -120);
  await until(() => map.cellRect(0, 0).width > fitted);
  await push('Fit city');
  expect(side.getAttribute('status')).to.equal('hidden');
  await moveTo(edge());
  await until(() => side.getAttribute('status') === 'visible');
  await moveTo(cell(0, 0));
  await until(() => side.getAttribute('status') === 'hidden');

  // 4. What $150 can buy.
  for (const label of ['Hospital', 'Gold Mine', 'Apartment'])
    expect(await toolAfter(label)).to.equal('navigate');
  expect(await toolAfter('Clinic')).to.equal('clinic');
  expect(await toolAfter('Silver Mine')).to.equal('silver-mine');

  // 5. The opening.
  await build('House', 5, 5);
  expect(side.tool).to.equal('house');
  await build('Clinic', 5, 6);
  await build('Silver Mine', 6, 5);
  expect(side.tool).to.equal('navigate');

  // 6. Nine turns.
  await pushTimes('Next', 9);
  expect(textOf(map)).to.include('Turn 10').and.include('$322');
  expect(await toolAfter('Apartment')).to.equal('apartment');
  expect([await toolAfter('Gold Mine'), await toolAfter('Hospital')]).to.deep.equal([
    'navigate',
    'navigate',
  ]);

  // 7. The building box.
  await click(cell(5, 5));
  expect(textOf(dialog())).to.include('House').and.include('Population 34');
  await build('Silver Mine', 11, 11);
  expect(await toolAfter('Apartment')).to.equal('navigate');

  // 8. Every type, and a removal.
  while (map.city.budget <= 2200) await push('Next');
  await build('Apartment', 4, 5);
  await build('Hospital', 4, 6);
  await build('Gold Mine', 5, 4);
  expect(
    [
      [4, 5],
      [4, 6],
      [5, 4],
    ].map((at) => map.city.at(...at).type),
  ).to.deep.equal(['apartment', 'hospital', 'gold-mine']);
  expect(map.city.budget).to.be.above(1000);
  await build('Remove', 11, 11);
  expect(map.city.at(11, 11)).to.equal(undefined);
  expect(await toolAfter('Navigate')).to.equal('navigate');

  // 9. The overlays.
  const overlays = ['Type Overlay', 'Neighbor Effects Overlay', 'Normal Overlay'];
  const showOverlay = async (name) => {
    await push(name);
    const colors = overlays.map((other) => getComputedStyle(button(page, other)).backgroundColor);
    expect(colors).to.deep.equal(overlays.map((other) => (other === name ? WHITE : BLUE)));
  };
  await showOverlay('Type Overlay');
  expect(
    [
      [5, 6],
      [6, 5],
      [5, 5],
    ].map((at) => colorAt(map, ...at, 0.05, 0.05)),
  ).to.deep.equal(['#e5484d', '#f7ce3e', '#3272dc']);
  await showOverlay('Neighbor Effects Overlay');
  const links = [
    colorAt(map, 5, 5, 0.96, 0.5),
    colorAt(map, 4, 6, 0.97, 0.5),
    colorAt(map, 5, 4, 0.5, 0.985),
  ];
  expect(links).to.deep.equal(['#0b8a3e', '#d21f32', '#ffb400']);
  await showOverlay('Normal Overlay');
  expect(colorAt(map, 5, 5, 0.05, 0.05)).to.equal('#9bd477');

  // 10. Saving, and loading in a fresh game.
  const files = answerSaveDialog();
  const saved = map.city.serialize();
  await push('Save Game');
  await until(() => files.length);
  await build('House', 0, 0);
  await push('Next');
  expect(map.city.serialize()).not.to.equal(saved);
  page.remove();
  const fresh = await play();
  await answerChooser(fresh.menu, files[0]);
  expect((await until(() => fresh.map.city)).serialize()).to.equal(saved);
});
