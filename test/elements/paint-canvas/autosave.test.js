import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { click, mouseDown, mouseUp, moveTo } from '../../support/input.js';
import { mount, replace, settle, holdTimers } from '../../support/page.js';
import { button, byRole, focused, surfaceOf, textOf } from '../../support/queries.js';
import { at, draw, line, mountPaint, RED, scribbles, shownAt, WHITE } from './support.js';

const KEY = 'classroom-arcade:paint-canvas:art';
const VERSION_1 =
  '{"version":1,"data":[{"color":"red","width":8,"erase":false,"points":"100,100 300.5,100"},{"color":"red","width":18,"erase":true,"points":"200,100"}]}';

const mountSaving = () => mountPaint('storage-key="art"');
const saved = () => JSON.parse(localStorage[KEY] ?? '{}').data;

describe('keeping a painting', () => {
  it('stores nothing without a storage key', async () => {
    const paint = await mountPaint();
    await draw(paint, 100, 100);
    paint.remove();
    expect(localStorage).to.have.length(0);
  });

  it('brings the drawing back, with nothing to undo', async () => {
    const first = await mountSaving();
    await draw(first, 100, 100, 200, 200);
    const second = await mountSaving();
    second.undo();
    expect(second.strokes).to.have.length(1).and.eql(first.strokes);
  });

  it('opens version 1', async () => {
    localStorage[KEY] = VERSION_1;
    const paint = await mountSaving();
    expect([shownAt(paint, 150, 100), shownAt(paint, 200, 100)]).to.eql([RED, WHITE]);
    expect(localStorage[KEY]).to.equal(VERSION_1);
  });

  it('prefers the saved drawing to strokes written before the tag was added', async () => {
    localStorage[KEY] = VERSION_1;
    const paint = document.createElement('paint-canvas');
    Object.assign(paint, { storageKey: 'art', strokes: [line('blue', 1, 1)] });
    (await mount('')).append(paint);
    expect(paint.strokes[0]).to.eql({ ...line('red', 100, 100, 300.5, 100), width: 8 });
  });

  it('prefers it to strokes written before the first render, or while the page loads', async () => {
    localStorage[KEY] = VERSION_1;
    const paint = Object.assign(document.createElement('paint-canvas'), { storageKey: 'art' });
    (await mount('')).append(paint);
    paint.strokes = [line('blue', 1, 1)];
    await settle();
    replace(document, 'readyState', 'loading');
    paint.strokes = [line('blue', 1, 1)];
    expect([paint.strokes.length, localStorage[KEY]]).to.eql([2, VERSION_1]);
    expect(() => (paint.strokes = [{}])).to.throw('strokes[0]');
  });

  it('shows and saves a starter when no strokes are saved', async () => {
    localStorage[KEY] = '{"version":1,"data":[]}';
    const paint = await mountSaving();
    replace(document, 'readyState', 'loading');
    paint.strokes = [line('blue', 1, 1)];
    expect([paint.strokes.length, saved().length]).to.eql([1, 1]);
  });

  it('shows strokes written later, and keeps the saved drawing one undo away', async () => {
    localStorage[KEY] = VERSION_1;
    const paint = await mountSaving();
    paint.strokes = [line('blue', 1, 1)];
    expect([paint.strokes.length, localStorage[KEY]]).to.eql([1, VERSION_1]);
    await click(button(paint, 'Undo'));
    expect(paint.strokes).to.have.length(2);
    paint.strokes = scribbles(3);
    expect(saved()).to.have.length(3);
  });

  it('puts its notice above the tools', async () => {
    localStorage[KEY] = '{';
    const paint = await mountSaving();
    const { bottom } = byRole(paint, 'alert').getBoundingClientRect();
    expect(bottom).to.be.below(button(paint, 'Undo').getBoundingClientRect().top);
  });

  it('shows the drawing of each key in turn', async () => {
    const paint = await mountSaving();
    paint.strokes = scribbles(40);
    for (const [key, count] of Object.entries({ other: 0, art: 40 })) {
      paint.setAttribute('storage-key', key);
      await settle();
      expect(paint.strokes).to.have.length(count);
    }
  });

  it('saves a big drawing in a pause, and never in mid-stroke', async () => {
    const paint = await mountSaving();
    await moveTo(at(paint, 100, 100));
    await mouseDown();
    const clock = holdTimers();
    paint.strokes = scribbles(40);
    await settle();
    await clock.advance(5000);
    expect(saved()).to.equal(undefined);
    await mouseUp();
    await clock.advance(1000);
    expect(saved()).to.have.length(41);
  });

  const waysOut = {
    'the page is left': () => dispatchEvent(new Event('pagehide')),
    'the tab is hidden': () =>
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
    'the tag is removed': (paint) => paint.remove(),
  };
  for (const [name, leave] of Object.entries(waysOut)) {
    it(`saves a big drawing at once when ${name}`, async () => {
      const paint = await mountSaving();
      paint.strokes = scribbles(40);
      expect(saved()).to.equal(undefined);
      leave(paint);
      expect(saved()).to.have.length(40);
    });
  }

  for (const damaged of ['{"version":1}', VERSION_1.replace('200,100', '200,')]) {
    it(`keeps a damaged save until the player replaces it: ${damaged}`, async () => {
      localStorage[KEY] = damaged;
      const paint = await mountSaving();
      await draw(paint, 100, 100);
      expect(textOf(byRole(paint, 'alert'))).to.include('damaged');
      expect(localStorage[KEY]).to.equal(damaged);
      await expectAccessible(paint.parentNode);
      await click(button(paint, 'Save this instead'));
      expect(focused()).to.equal(surfaceOf(paint));
      expect([saved().length, localStorage[`${KEY}:kept-1`]]).to.eql([1, damaged]);
    });
  }

  it("can load another tab's drawing, with its own one undo away", async () => {
    const paint = await mountSaving();
    localStorage[KEY] = VERSION_1;
    await draw(paint, 100, 100);
    await click(button(paint, 'Load the newer'));
    expect(focused()).to.equal(surfaceOf(paint));
    expect(paint.strokes).to.have.length(2);
    paint.undo();
    expect(paint.strokes).to.have.length(1);
  });

  it('goes on drawing, and says so, when storage is full', async () => {
    const paint = await mountSaving();
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await draw(paint, 100, 100);
    expect(paint.strokes).to.have.length(1);
    expect(textOf(byRole(paint, 'alert'))).to.include('cannot be kept');
  });
});
