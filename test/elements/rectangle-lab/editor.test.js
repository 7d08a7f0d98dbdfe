import { expect } from 'chai';
import { itInChromium } from '../../support/engines.js';
import { click, devtools, press, type } from '../../support/input.js';
import { settle } from '../../support/page.js';
import { button, focused, nameOf, textOf } from '../../support/queries.js';
import { HEADER, openLab, RIGHT } from './student.js';

function goToEnd(box) {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}

describe('the editor of <rectangle-lab>', () => {
  it('opens on the first line of the function, or on a starter', async () => {
    const { lab, box, verdict } = await openLab();
    expect(box.value.trimEnd()).to.equal(
      'def is_point_in_rectangle(point_x, point_y, rectangle_center_x, rectangle_center_y, rectangle_width, rectangle_height):',
    );
    expect(verdict()).to.include('Return True if');
    lab.setAttribute('starter', RIGHT);
    await settle();
    expect([box.value, lab.work, lab.result.status]).to.eql([RIGHT, RIGHT, 'not-started']);
    goToEnd(box);
    await type('.0');
    lab.starter = HEADER;
    await settle();
    expect([box.value, lab.result.status]).to.eql([`${RIGHT}.0`, 'passed']);
  });

  it('indents after a colon, outdents after a return, and takes a level by Backspace', async () => {
    const { lab, box } = await openLab({ work: 'def f():' });
    goToEnd(box);
    await press('Enter');
    await type('if 1:');
    await press('Enter');
    await type('return');
    await press('Enter');
    expect(lab.work).to.equal('def f():\n    if 1:\n        return\n    ');
    await press('Backspace', 'a');
    expect(lab.work).to.equal('def f():\n    if 1:\n        return\na');
  });

  it('moves the selected lines by keys and buttons, and undoes and redoes that', async () => {
    const { lab, box } = await openLab({ work: 'a\nb\nc' });
    box.focus();
    box.setSelectionRange(0, 4);
    await press('Control+]');
    expect(lab.work).to.equal('    a\n    b\nc');
    await click(button(lab, 'Undo'));
    expect(lab.work).to.equal('a\nb\nc');
    await click(button(lab, 'Redo'));
    expect(lab.work).to.equal('    a\n    b\nc');
    box.setSelectionRange(5, 5);
    await click(button(lab, 'Outdent'));
    await type('!');
    expect([lab.work, focused()]).to.eql(['a!\n    b\nc', box]);
  });

  it('leaves Tab to move the focus', async () => {
    const { lab, box } = await openLab({ work: RIGHT });
    box.focus();
    await press('Tab');
    expect([nameOf(focused()), lab.work]).to.eql(['Outdent: Ctrl+[', RIGHT]);
  });

  it("marks the error's line and place, and names them", async () => {
    const { find, all, verdict } = await openLab({ work: `${HEADER}\r\n    if x = 1: pass` });
    expect(verdict()).to.equal('Line 3, SyntaxError: = cannot stand here. Write ==.');
    expect([textOf(find('.faulty')), find('.faulty').dataset.line]).to.eql(['if x = 1: pass', '3']);
    expect(all('.wrong').map(textOf)).to.eql(['=']);
  });

  for (const width of [320, 900]) {
    it(`breaks its lines where the numbered listing does, at ${width} px`, async () => {
      const long = `${RIGHT}\n\tx = "${'a'.repeat(99)}" + ${'1 - (2/3) '.repeat(20)}\n\n`;
      const { box, find } = await openLab({ work: long.repeat(3), width });
      box.style.height = '0';
      expect(box.scrollHeight).to.be.closeTo(find('.listing').offsetHeight, 1);
    });
  }

  itInChromium('makes pasted blanks plain', async () => {
    const { lab, box } = await openLab({ work: HEADER });
    goToEnd(box);
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '\u00a0\u00a0return\u200b x\u2009< 1');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    expect(lab.work).to.equal(`${HEADER}  return x < 1`);
  });

  itInChromium('leaves an input method to finish its word', async () => {
    const { lab, box } = await openLab({ work: '# ' });
    goToEnd(box);
    await devtools('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await devtools('Input.insertText', { text: '你' });
    expect(lab.work).to.equal('# 你');
  });
});
