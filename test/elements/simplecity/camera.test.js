import { expect } from 'chai';
import { City } from '../../../src/model/index.ts';
import { cityOf } from '../../support/cities.js';
import { click, drag, keyDown, keyUp, wheel } from '../../support/input.js';
import { settle, passFrames, until } from '../../support/page.js';
import { surfaceOf, textOf } from '../../support/queries.js';
import { colorAt, colorOn, OPENING, playFrom } from './support.js';

describe('the camera', () => {
  it('leaves the wheel to the page until the player is in, then zooms about the pointer', async () => {
    const { map, cell } = await playFrom(City.create(10));
    const { width } = map.cellRect(0, 0);
    await wheel(cell(2, 3), -100);
    await until(() => textOf(map).includes('hold Ctrl'));
    expect(map.cellRect(0, 0).width).to.equal(width);
    const before = cell(2, 3);
    await click(before);
    await wheel(before, -100);
    await until(() => map.cellRect(0, 0).width > width);
    expect(cell(2, 3).x).to.be.closeTo(before.x, 1);
    expect(cell(2, 3).y).to.be.closeTo(before.y, 1);
  });

  it('has the city as it is now behind the sharp part, once that is only a part', async () => {
    const { map, cell, choose } = await playFrom(City.create(10));
    const [coarse, sharp] = surfaceOf(map).querySelectorAll('canvas');
    const areaOf = (canvas) =>
      canvas.getBoundingClientRect().width * canvas.getBoundingClientRect().height;
    await choose('House');
    await click(cell(2, 0));
    const wall = [2, 0, 0.55, 0.85];
    const color = colorAt(map, ...wall);
    expect(color).not.to.equal(colorAt(map, 4, ...wall.slice(1)));
    for (let turn = 0; turn < 5; turn++) await wheel(cell(5, 5), -100);
    await until(() => areaOf(sharp) < 0.9 * areaOf(coarse));
    await until(() => colorOn(coarse, map, ...wall) === color);
  });

  it('cannot lose the city', async () => {
    const { map, cell } = await playFrom(City.create(10));
    for (let pull = 0; pull < 3; pull++) await drag([surfaceOf(map), { x: 5, y: 5 }]);
    const { left, top } = surfaceOf(map).getBoundingClientRect();
    expect(cell(9, 9).x).to.be.above(left);
    expect(cell(9, 9).y).to.be.above(top);
  });

  it('stops when focus leaves with a key held', async () => {
    const { map } = await playFrom(City.create(10));
    map.focus();
    const start = map.cellRect(0, 0).x;
    await keyDown('d');
    await until(() => map.cellRect(0, 0).x < start);
    surfaceOf(map).blur();
    const stopped = map.cellRect(0, 0).x;
    await passFrames();
    expect(map.cellRect(0, 0).x).to.equal(stopped);
    await keyUp('d');
  });

  it('pans by the place of a key, and undoes by its character', async () => {
    const { map } = await playFrom(OPENING);
    // No driver can change the layout. On AZERTY, Z is where QWERTY has W.
    const azertyZ = (more) =>
      surfaceOf(map).dispatchEvent(
        new KeyboardEvent('keydown', { key: 'z', code: 'KeyW', bubbles: true, ...more }),
      );
    const { y } = map.cellRect(0, 0);
    azertyZ();
    await until(() => map.cellRect(0, 0).y > y);
    azertyZ({ ctrlKey: true });
    await until(() => map.city.budget === 50);
  });

  it('shows each edit and turn, at any size', async () => {
    for (const size of [10, 100]) {
      const { page, map, push } = await playFrom(cityOf(['h c'], { size, budget: 50 }));
      map.overlay = 'type';
      await push('Next');
      expect(colorAt(map, 1, 0, 0.12, 0.05)).to.equal('#e5484d');
      map.city = cityOf(['h m'], { size });
      await settle();
      expect(colorAt(map, 1, 0, 0.12, 0.05)).to.equal('#f7ce3e');
      page.remove();
    }
  });
});
