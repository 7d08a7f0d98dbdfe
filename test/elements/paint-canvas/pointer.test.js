import { expect } from 'chai';
import { itWithOtherButtons, itInChromium } from '../../support/engines.js';
import { click, devtools, drag, mouseDown, mouseUp, moveTo } from '../../support/input.js';
import { record, replace } from '../../support/page.js';
import { button, surfaceOf } from '../../support/queries.js';
import { at, BLUE, draw, expectPoints, mountPaint, RED, shownAt, WHITE } from './support.js';

describe('painting with a mouse', () => {
  it('draws along a drag, and never joins one drag to the last', async () => {
    const paint = await mountPaint();
    const changes = record(document, 'paint-canvas-change');
    await draw(paint, 100, 100, 300, 100, 300, 200);
    await draw(paint, 300, 400, 500, 400);
    expectPoints(paint.strokes[0], 100, 100, 300, 100, 300, 200);
    expectPoints(paint.strokes[1], 300, 400, 500, 400);
    expect(shownAt(paint, 200, 100)).to.eql(RED);
    expect(shownAt(paint, 300, 300)).to.eql(WHITE);
    expect(changes).to.have.length(2);
  });

  it('leaves a dot for a click', async () => {
    const paint = await mountPaint();
    await click(button(paint, 'Thick'));
    await click(at(paint, 200, 200));
    expectPoints(paint.strokes[0], 200, 200);
    expect(shownAt(paint, 200, 200)).to.eql(RED);
  });

  it('shows all of a long stroke while it is being drawn', async () => {
    const paint = await mountPaint();
    await moveTo(at(paint, 50, 300));
    await mouseDown();
    const zigzag = Array.from({ length: 110 }, (_, n) => [60 + n * 6, n % 2 ? 300 : 320]);
    for (const [x, y] of zigzag) await moveTo(at(paint, x, y));
    const pieces = [...surfaceOf(paint).querySelectorAll('[stroke=red] path')];
    const isInked = ([x, y]) => pieces.some((path) => path.isPointInStroke(new DOMPoint(x, y)));
    expect(zigzag.filter(([x]) => !isInked([x - 3, 310]))).to.eql([]);
    await mouseUp();
    expect(pieces.filter((path) => path.isConnected)).to.eql([]);
  });

  itWithOtherButtons('draws nothing when hovering or with another button', async () => {
    const paint = await mountPaint();
    paint.addEventListener('contextmenu', (event) => event.preventDefault());
    await moveTo(at(paint, 50, 50));
    for (const other of ['right', 'middle']) {
      await drag([at(paint, 100, 100), at(paint, 200, 200)], other);
    }
    expect(paint.strokes).to.eql([]);
  });

  itWithOtherButtons('stops when the left button is let go while another is held', async () => {
    const paint = await mountPaint();
    paint.addEventListener('contextmenu', (event) => event.preventDefault());
    await moveTo(at(paint, 100, 100));
    await mouseDown();
    await moveTo(at(paint, 200, 100));
    await mouseDown('right');
    await mouseUp();
    await moveTo(at(paint, 300, 300));
    expectPoints(paint.strokes[0], 100, 100, 200, 100);
  });

  it('keeps one stroke that leaves the surface and comes back', async () => {
    const paint = await mountPaint();
    await draw(paint, 700, 100, 950, 100, 950, 300, 700, 300);
    expect(paint.strokes).to.have.length(1);
    expectPoints(paint.strokes[0], 700, 100, 950, 100, 950, 300, 700, 300);
    expect(shownAt(paint, 795, 200)).to.eql(WHITE);
  });

  it('uses the samples that the browser folded into one event', async () => {
    const paint = await mountPaint();
    // No driver can send two samples within one frame for certain.
    replace(PointerEvent.prototype, 'getCoalescedEvents', function () {
      return [{ clientX: this.clientX, clientY: at(paint, 0, 50).y }, this];
    });
    await draw(paint, 100, 100, 200, 200);
    expectPoints(paint.strokes[0], 100, 100, 200, 50, 200, 200);
  });

  it('lands where the player aims in a turned, scaled, right-to-left parent', async () => {
    const paint = await mountPaint();
    paint.parentNode.dir = 'rtl';
    paint.parentNode.style.transform = 'rotate(180deg) scale(0.8)';
    await draw(paint, 100, 100, 300, 200);
    expectPoints(paint.strokes[0], 700, 500, 500, 400);
  });

  it('paints with the chosen color and size, and erases', async () => {
    const paint = await mountPaint();
    await click(button(paint, 'blue'));
    await click(button(paint, 'Huge'));
    await draw(paint, 100, 100, 500, 100);
    await click(button(paint, 'Eraser'));
    await draw(paint, 300, 50, 300, 150);
    expect(paint.strokes[0]).to.include({ color: 'blue', width: 40, erase: false });
    expect([shownAt(paint, 200, 114), shownAt(paint, 300, 100)]).to.eql([BLUE, WHITE]);
    await click(button(paint, 'red'));
    await draw(paint, 300, 100);
    expect(shownAt(paint, 300, 100)).to.eql(RED);
  });
});

describe('painting with a pen', () => {
  itInChromium('draws without a tap first', async () => {
    const paint = await mountPaint();
    const pen = (type, x, buttons) =>
      devtools('Input.dispatchMouseEvent', {
        ...at(paint, x, 100),
        type,
        buttons,
        button: buttons || type === 'mouseReleased' ? 'left' : 'none',
        pointerType: 'pen',
      });
    await pen('mouseMoved', 100, 0);
    expect(getComputedStyle(surfaceOf(paint)).touchAction).to.equal('pinch-zoom');
    await pen('mousePressed', 100, 1);
    await pen('mouseMoved', 300, 1);
    await pen('mouseReleased', 300, 0);
    expectPoints(paint.strokes[0], 100, 100, 300, 100);
  });

  it('erases with its other end, and ignores a resting hand', async () => {
    const paint = await mountPaint();
    // No driver has an eraser end, or a pen and a finger at once.
    const send = (type, pointerId, pointerType, buttons, x) => {
      const { x: clientX, y: clientY } = at(paint, x, 100);
      const init = { pointerId, pointerType, buttons, clientX, clientY, isPrimary: true };
      surfaceOf(paint).dispatchEvent(new PointerEvent(type, init));
    };
    send('pointerdown', 7, 'touch', 1, 700);
    send('pointerdown', 8, 'pen', 32, 100);
    send('pointermove', 7, 'touch', 1, 720);
    send('pointerup', 7, 'touch', 0, 720);
    send('pointerdown', 9, 'touch', 1, 600);
    send('pointermove', 8, 'pen', 32, 200);
    send('pointerup', 8, 'pen', 0, 200);
    expect(paint.strokes.map(({ erase }) => erase)).to.eql([true]);
    expectPoints(paint.strokes[0], 100, 100, 200, 100);
  });
});
