import { expect } from 'chai';
import '../../../src/elements/point-in-rectangle/index.ts';
import { expectAccessible } from '../../support/axe.js';
import { itInChromium } from '../../support/engines.js';
import { click, doubleClick, moveTo, press, swipe, tap } from '../../support/input.js';
import { mount, record, recordWarnings, settle, until } from '../../support/page.js';
import { allByRole, button, focused, nameOf, surfaceOf, textOf } from '../../support/queries.js';

async function mountBoard(attributes = '', width = 760) {
  const container = await mount(`<point-in-rectangle ${attributes}></point-in-rectangle>`, width);
  const board = container.firstElementChild;
  const at = (x, y) => {
    const box = surfaceOf(board).getBoundingClientRect();
    return { x: box.x + (box.width * x) / 40, y: box.y + (box.height * y) / 28 };
  };
  return { board, container, at };
}

const comparisonsOf = (board) => allByRole(board, 'listitem').map(textOf);
const marksOf = (board) => [...board.shadowRoot.querySelectorAll('.points path')];

describe('<point-in-rectangle>', () => {
  it('judges each click, with y growing downward, and tells the page', async () => {
    const { board, at } = await mountBoard();
    const events = record(document, 'point-in-rectangle-place');
    await click(at(20, 14));
    await click(at(35, 3));
    expect(board.points).to.eql([
      { x: 20, y: 14, inside: true },
      { x: 35, y: 3, inside: false },
    ]);
    expect(events).to.eql(board.points);
  });

  it('marks inside with a green shape and outside with another in red, where they are', async () => {
    const { board, at } = await mountBoard();
    await click(at(20, 14));
    await click(at(35, 3));
    for (const animation of board.shadowRoot.getAnimations()) animation.finish();
    const [inside, outside] = marksOf(board);
    const isRed = (mark) => {
      const [red, green] = getComputedStyle(mark).color.match(/\d+/g).map(Number);
      return red > green;
    };
    expect([isRed(inside), isRed(outside)]).to.eql([false, true]);
    expect(inside.getAttribute('d')).not.to.equal(outside.getAttribute('d'));
    const { x, y, width, height } = outside.getBoundingClientRect();
    expect(x + width / 2).to.be.closeTo(at(35, 3).x, 1);
    expect(y + height / 2).to.be.closeTo(at(35, 3).y, 1);
  });

  it('fills in the four comparisons and names those that fail', async () => {
    const { board, at } = await mountBoard();
    await click(at(4, 25));
    expect(textOf(board)).to.include('(4, 25) is outside It is too far left and too low.');
    expect(comparisonsOf(board)).to.eql([
      'x >= left 4 >= 10 false',
      'x <= right 4 <= 30 true',
      'y >= top 25 >= 7 true',
      'y <= bottom 25 <= 21 false',
    ]);
  });

  it('snaps to whole numbers, and counts the border as inside', async () => {
    const { board, at } = await mountBoard();
    await moveTo(at(30.3, 6.7));
    expect(textOf(board)).to.include('(30, 7)');
    await click(at(30.3, 6.7));
    expect(textOf(board)).to.include('(30, 7) is inside The border counts as inside.');
  });

  it('takes ten points, and more after Reset', async () => {
    const { board, at } = await mountBoard();
    for (let x = 1; x <= 9; x++) await click(at(x, 5));
    expect(textOf(board)).to.include('1 point left');
    await click(at(10, 5));
    await click(at(11, 5));
    expect([board.points.length, marksOf(board).length]).to.eql([10, 10]);
    expect(textOf(board)).to.include('0 points left Press Reset');
    await click(button(board, 'Reset'));
    expect([board.points, marksOf(board)]).to.eql([[], []]);
    expect(textOf(board)).to.include('10 points left');
    await click(at(11, 5));
    expect(board.points).to.eql([{ x: 11, y: 5, inside: false }]);
  });

  it('keeps its points when max-points drops, or when a page edits what it was given', async () => {
    const { board, at } = await mountBoard('max-points="3"');
    board.addEventListener('point-in-rectangle-place', ({ detail }) => (detail.x = 0));
    await click(at(5, 5));
    await click(at(6, 5));
    board.points.pop().x = 0;
    board.maxPoints = '1';
    await settle();
    expect(board.points.map(({ x }) => x)).to.eql([5, 6]);
    expect(textOf(board)).to.include(' 0 points left');
  });

  it('warns of a bad max-points, and allows ten', async () => {
    const warnings = recordWarnings();
    const { board } = await mountBoard('max-points="2.5"');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('max-points="2.5"');
    expect(textOf(board)).to.include('10 points left');
  });

  it('counts a double click once, also one that slips to the next unit', async () => {
    const { board, at } = await mountBoard();
    await click(at(5, 5));
    await click(at(5, 5));
    await doubleClick(at(20.4, 14), at(20.6, 14));
    expect(board.points.map(({ x }) => x)).to.eql([5, 20]);
  });

  it('explains an earlier point that is clicked, or reached by the buttons', async () => {
    const { board, at } = await mountBoard('max-points="3"');
    const ringed = () => board.shadowRoot.querySelector('.points .chosen path');
    await click(at(4, 25));
    await click(at(20, 14));
    await click(at(4, 25));
    expect(textOf(board)).to.include('(4, 25) is outside').and.include('1 point left');
    expect(ringed()).to.equal(marksOf(board)[0]);
    expect(board.shadowRoot.querySelectorAll('.failed')).to.have.length(2);
    await click(at(35, 14));
    expect(textOf(board)).to.include('(35, 14) is outside');
    button(board, 'Earlier point').focus();
    await press('Enter');
    expect(comparisonsOf(board)[0]).to.equal('x >= left 20 >= 10 true');
    await press('Enter', 'Enter', 'Tab', 'Enter');
    expect(ringed()).to.equal(marksOf(board)[1]);
    await click(at(5, 24));
    expect([ringed(), board.points.length]).to.eql([marksOf(board)[0], 3]);
  });

  for (const width of [320, 360, 760]) {
    it(`keeps its labels in view, and clear of any mark, at ${width} px`, async () => {
      const { board } = await mountBoard('', width);
      const paper = surfaceOf(board).getBoundingClientRect();
      const frame = board.getBoundingClientRect();
      const labels = [...board.shadowRoot.querySelectorAll('text')];
      expect(labels.map(textOf)).to.include.members(['left 10', 'bottom 21']);
      for (const label of labels) {
        const { left, top, right, bottom } = label.getBoundingClientRect();
        // The ring around a point on the edge reaches 14 px, and a text's box is loose by one.
        expect(Math.max(paper.left - right, paper.top - bottom), textOf(label)).to.be.at.least(13);
        expect(Math.min(left - frame.left, top - frame.top), textOf(label)).to.be.at.least(0);
      }
    });
  }

  it('is played by keyboard alone', async () => {
    const { board } = await mountBoard('max-points="3"');
    surfaceOf(board).focus();
    await press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Enter', 'ArrowLeft', 'ArrowDown', ' ');
    await press(...Array(4).fill('Shift+ArrowUp'));
    expect(textOf(board)).to.include('(9, 0)');
    await press('Enter', 'Enter');
    expect(board.points).to.eql([
      { x: 10, y: 14, inside: true },
      { x: 9, y: 15, inside: false },
      { x: 9, y: 0, inside: false },
    ]);
    await press('Tab', 'Enter');
    expect([nameOf(focused()), board.points]).to.eql(['Reset', []]);
  });

  itInChromium('is played by touch alone at 360 px, where a swipe only scrolls', async () => {
    const { board, container, at } = await mountBoard('', 360);
    container.style.height = '3000px';
    await tap(at(10, 21));
    await tap(at(9, 21));
    await until(() => board.points.length === 2);
    expect(board.points.map(({ inside }) => inside)).to.eql([true, false]);
    await tap(button(board, 'Reset'));
    await until(() => !board.points.length);
    await swipe(at(20, 26), at(20, 10));
    await until(() => scrollY > 0);
    expect(board.points).to.eql([]);
  });

  it('lands where the player aimed, upside down, scaled and right to left', async () => {
    const { board, container, at } = await mountBoard();
    container.dir = 'rtl';
    container.style.transform = 'rotate(180deg) scale(0.7)';
    await click(at(5, 4));
    expect(board.points).to.eql([{ x: 35, y: 24, inside: false }]);
  });

  for (const width of [320, 760]) {
    it(`fits ${width} px and passes axe, empty, inside and outside`, async () => {
      const { board, container, at } = await mountBoard('max-points="2"', width);
      await expectAccessible(container);
      for (const x of [20, 2]) {
        await click(at(x, 14));
        await expectAccessible(container);
        const frame = board.shadowRoot.querySelector('.frame');
        expect(frame.scrollWidth).to.be.at.most(frame.clientWidth);
      }
    });
  }
});
