import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { itInChromium } from '../../support/engines.js';
import { emulatePhone, press, swipe, tap, touch } from '../../support/input.js';
import { mount, record, until } from '../../support/page.js';
import { button, surfaceOf, textOf } from '../../support/queries.js';
import { at, BLUE, expectPoints, mountPaint, shownAt } from './support.js';

async function mountOnPhone() {
  await emulatePhone();
  const paint = await mountPaint(undefined, 360);
  (await mount('')).style.height = '3000px';
  return paint;
}

const swipeUp = (paint) => swipe(at(paint, 400, 500), at(paint, 400, 250));

describe('painting by touch at 360 px', () => {
  itInChromium('picks, draws, undoes and clears', async () => {
    const paint = await mountOnPhone();
    await tap(button(paint, 'blue'));
    await tap(button(paint, 'Huge'));
    await swipe(at(paint, 400, 500), at(paint, 400, 100));
    expect([shownAt(paint, 400, 300), scrollY]).to.eql([BLUE, 0]);
    await tap(button(paint, 'Clear'));
    expect(paint.strokes).to.have.length(0);
    await tap(button(paint, 'Undo'));
    expect(paint.strokes).to.have.length(1);
    await expectAccessible(paint.parentNode);
  });

  itInChromium(
    'leaves no dot for the tap that wakes it, and one for each fast tap after',
    async () => {
      const paint = await mountOnPhone();
      await tap(at(paint, 200, 200));
      expect(paint.strokes).to.eql([]);
      for (let taps = 0; taps < 3; taps++) await tap(at(paint, 200, 200));
      expect(paint.strokes).to.have.length(3);
      expectPoints(paint.strokes[0], 200, 200);
      expect(visualViewport.scale).to.equal(1);
    },
  );

  itInChromium('says how to begin on whatever part of the sheet is on screen', async () => {
    (await mount('')).style.height = `${innerHeight - 200}px`;
    const paint = await mountOnPhone();
    const words = surfaceOf(paint).querySelector('b');
    expect(textOf(words)).to.equal('Tap to start drawing');
    expect(at(paint, 400, 300).y).to.be.above(innerHeight);
    expect(words.getBoundingClientRect().bottom).to.be.below(innerHeight);
    await tap(words.getBoundingClientRect());
    expect([textOf(words), paint.strokes]).to.eql(['', []]);
  });

  itInChromium('does not fold its key hint away under a press on the page', async () => {
    const paint = await mountOnPhone();
    const below = paint.parentNode.appendChild(document.createElement('button'));
    below.append('Hand in');
    const clicks = record(below, 'click');
    expect(textOf(paint)).not.to.include('Arrow keys');
    surfaceOf(paint).focus();
    await press('ArrowDown');
    expect(textOf(paint)).to.include('Arrow keys');
    await tap(below);
    expect(clicks).to.have.length(1);
    expect(textOf(paint)).to.include('Arrow keys');
  });

  itInChromium('leaves no mark when a second finger lands', async () => {
    const paint = await mountOnPhone();
    await tap(button(paint, 'red'));
    await touch('Start', at(paint, 100, 300));
    await touch('Move', at(paint, 300, 300));
    await touch('Start', at(paint, 300, 300), at(paint, 600, 300));
    await touch('Move', at(paint, 350, 300), at(paint, 500, 300));
    await touch('End');
    expect(paint.strokes).to.eql([]);
    await swipe(at(paint, 100, 100), at(paint, 400, 100));
    expect(paint.strokes).to.have.length(1);
  });

  itInChromium('lets a reader swipe past, and leaves no mark', async () => {
    const paint = await mountOnPhone();
    expect(textOf(paint)).to.include('Tap a color');
    await swipeUp(paint);
    await until(() => scrollY > 0);
    expect(paint.strokes).to.eql([]);
  });

  itInChromium('gives swipes back to the page after Done', async () => {
    const paint = await mountOnPhone();
    await tap(button(paint, 'red'));
    await tap(button(paint, 'Done'));
    await swipeUp(paint);
    await until(() => scrollY > 0);
    expect(paint.strokes).to.eql([]);
  });
});
