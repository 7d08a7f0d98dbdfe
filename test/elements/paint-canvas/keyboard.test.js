import { expect } from 'chai';
import { click, keyDown, keyUp, press } from '../../support/input.js';
import { mount, record } from '../../support/page.js';
import { byRole, focused, nameOf, surfaceOf, textOf } from '../../support/queries.js';
import { at, expectPoints, line, mountPaint } from './support.js';

const SPACE = ' ';

async function mountFocused() {
  const paint = await mountPaint();
  surfaceOf(paint).focus();
  return paint;
}

async function tabTo(name, chord = 'Tab') {
  for (let presses = 0; presses < 20 && nameOf(focused()) !== name; presses++) await press(chord);
  expect(nameOf(focused())).to.equal(name);
}

const pointsOf = (paint) => paint.strokes.map(({ points }) => points.join(' '));

describe('painting by keyboard', () => {
  it('picks a size and a color, draws, and tabs out again', async () => {
    const page = await mount(
      '<button>Before</button><paint-canvas colors="red blue"></paint-canvas><button>After</button>',
    );
    page.firstChild.focus();
    await tabTo('Thin');
    await press('Enter');
    await tabTo('blue');
    await press(SPACE);
    await tabTo('Drawing sheet', 'Shift+Tab');
    await press('ArrowLeft', SPACE, 'ArrowDown', 'Shift+ArrowRight', 'Enter', 'ArrowUp');
    expect(page.children[1].strokes).to.eql([
      { ...line('blue', 390, 300, 390, 310, 440, 310), width: 3 },
    ]);
    await tabTo('After');
  });

  it('draws while Space is held, and diagonally with two arrows', async () => {
    const paint = await mountFocused();
    await keyDown(SPACE);
    await keyDown('ArrowRight');
    await press('ArrowDown');
    await keyUp('ArrowRight');
    await keyUp(SPACE);
    expect(pointsOf(paint)).to.eql(['400,300 410,300 420,310']);
  });

  it('stops at the edge, and reads out where the pen is', async () => {
    const paint = await mountFocused();
    await press(...Array(7).fill('Shift+ArrowUp'), SPACE);
    expect(textOf(byRole(paint, 'status'))).to.equal('Pen down at 400, 0.');
    await press('Escape');
    expect(pointsOf(paint)).to.eql(['400,0']);
  });

  it('goes on from where the mouse was, and shows the pen there', async () => {
    const paint = await mountPaint();
    await click(at(paint, 100, 100));
    await press(SPACE, 'ArrowRight', SPACE);
    expectPoints(paint.strokes[1], 100, 100, 110, 100);
    const sights = surfaceOf(paint).querySelector('.ring path');
    expect(getComputedStyle(sights).display).not.to.equal('none');
  });

  it('keeps the stroke and forgets held keys when focus leaves', async () => {
    const paint = await mountFocused();
    await press(SPACE);
    await keyDown('ArrowRight');
    surfaceOf(paint).blur();
    await keyUp('ArrowRight');
    surfaceOf(paint).focus();
    await press('ArrowDown', SPACE, SPACE);
    expect(pointsOf(paint)).to.eql(['400,300 410,300', '410,310']);
  });

  it('undoes and redoes by the usual shortcuts, also in mid-stroke', async () => {
    const paint = await mountFocused();
    await press(SPACE, SPACE, SPACE, 'ArrowUp');
    const counts = [];
    for (const chord of ['Control+z', 'Control+z', 'Control+Shift+z', 'Control+y']) {
      await press(chord);
      counts.push(paint.strokes.length);
    }
    expect(counts).to.eql([1, 0, 1, 2]);
  });

  it('keeps from the page only the keys that it uses', async () => {
    await mountFocused();
    const heard = record(document, 'keydown');
    await press('ArrowDown', SPACE, 'Escape');
    expect(heard).to.have.length(0);
    await press('Escape', 'q');
    expect(heard).to.have.length(2);
  });
});
