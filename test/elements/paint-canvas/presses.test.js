import { expect } from 'chai';
import { click, doubleClick, press } from '../../support/input.js';
import { afterDoubleClickTime, settle } from '../../support/page.js';
import { button } from '../../support/queries.js';
import { focusAsSafari } from '../../support/visitors.js';
import { draw, mountPaint, RED, shownAt } from './support.js';

describe('<paint-canvas>: presses', () => {
  it('takes a double click on Eraser as one, and a later click as another', async () => {
    const eraser = button(await mountPaint(), 'Eraser');
    await doubleClick(eraser);
    expect(eraser.getAttribute('aria-pressed')).to.equal('true');
    afterDoubleClickTime();
    await click(eraser);
    expect(eraser.getAttribute('aria-pressed')).to.equal('false');
  });

  it('counts each of two quick clicks on Undo', async () => {
    const paint = await mountPaint();
    for (const y of [100, 200, 300]) await draw(paint, 100, y, 300, y);
    await doubleClick(button(paint, 'Undo'));
    expect(paint.strokes).to.have.length(1);
  });

  it('undoes Clear by Cmd+Z in Safari', async () => {
    focusAsSafari();
    const paint = await mountPaint();
    await draw(paint, 100, 100, 300, 100);
    await click(button(paint, 'Clear'));
    expect(paint.strokes).to.have.length(0);
    await press('Meta+z');
    expect(paint.strokes).to.have.length(1);
  });
});

describe('<paint-canvas>: colors', () => {
  it('takes every kind of fixed color', async () => {
    const colors = [
      'rgb(0 0 0 / 50%)',
      'OKLCH(70% 0.1 calc((10 + 5) * 2))',
      '#abc',
      'color-mix(in srgb, red, tan)',
    ];
    const paint = await mountPaint(`colors="${colors.join(' ')}"`);
    expect(paint.colors).to.equal(colors.join(' '));
  });

  it('opens stored work in colors that it now refuses, and exports what it shows', async () => {
    const paint = await mountPaint();
    const data = ['red/*', '--ink()'].map((color, nth) => ({
      color,
      width: 40,
      erase: false,
      points: `${100 + 100 * nth},100`,
    }));
    paint.work = JSON.stringify({ widget: 'paint-canvas', version: 1, data });
    await settle();
    expect(paint.strokes.map(({ color }) => color)).to.eql(['red/*', '--ink()']);
    expect([shownAt(paint, 100, 100), shownAt(paint, 200, 100)]).to.eql([RED, [0, 0, 0]]);
    expect(paint.toSVG().match(/stroke="[^"]*"/g)).to.eql(['stroke="red"', 'stroke="#000"']);
  });
});
