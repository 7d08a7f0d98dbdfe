import { expect } from 'chai';
import { writeHandIn } from '../../../src/model/homework/hand-in.ts';
import { markHandIn } from '../../../src/model/homework/marks.ts';
import { expectAccessible } from '../../support/axe.js';
import { click, press } from '../../support/input.js';
import { record, replace, settle, until } from '../../support/page.js';
import { allByRole, button, byRole, focused } from '../../support/queries.js';
import { fileOf, openAssignment } from './student.js';

const FILE = fileOf('dots', 'logic', 'sketch');
const DOTS = '{"widget":"point-in-rectangle","version":1,"data":[[5,7],[1,1]]}';
const LOGIC = `{"widget":"trux-falsy","version":1,"data":{"${'1110000000'.repeat(10)}":{"solution":{"text":"x<3","syntax":"python"}}}}`;

const handInOf = (work, student = 'Two', assignmentId = 'week-1') =>
  writeHandIn({ assignmentId, student, work: new Map(Object.entries(work)) });

/** By key, since a press of the mouse where the last one landed would be half of a double click. */
async function answer({ tag }, name) {
  (await until(() => allByRole(tag, 'button', name)[0])).focus();
  await press('Enter');
}

async function paste(student, text) {
  if (!student.find('#pasted')) await answer(student, 'Open my work');
  byRole(student.tag, 'textbox', 'Or paste').value = text;
  await answer(student, 'Open this text');
}

describe('handing in', () => {
  it('warns of an empty name and of tasks not begun, and offers the text if it cannot copy', async () => {
    replace(navigator, 'clipboard', undefined);
    const student = await openAssignment(FILE);
    await student.touch();
    await student.push('Copy my work');
    const box = await until(() => allByRole(student.tag, 'textbox', 'Your work as text')[0]);
    expect(student.text()).to.include('Your name is empty. Not begun: “Left edge” and “Sketch”.');
    await click(box);
    expect(box.selectionEnd - box.selectionStart).to.equal(box.value.length);
    expect((await markHandIn(FILE, box.value)).points).to.equal(1);
    await expectAccessible(student.page);

    await student.sign('One');
    expect(student.text()).to.include('Your work has changed since').and.not.include('is empty');
    expect(box.isConnected).to.equal(false);
  });

  it('by a form names the assignment even with no work', async () => {
    const { page } = await openAssignment(FILE, 'name="hw"', '<form>%</form>');
    const sent = new FormData(page.firstChild).get('hw');
    expect(await markHandIn(FILE, sent)).to.include({ student: '', points: 0 });
  });
});

describe('opening a hand-in', () => {
  it('carries on from there, with no question when nothing is lost', async () => {
    const student = await openAssignment(FILE);
    const reports = record(student.tag, 'arcade-result');
    await paste(student, `> "${(await handInOf({ dots: DOTS })).replace(/.{30}/g, '$&\n> ')}".`);
    await until(() => student.text().includes('Your work is open'));
    expect(student.widget().work).to.equal(DOTS);
    expect(byRole(student.tag, 'textbox', 'Your name').value).to.equal('Two');
    expect(reports.map(({ work }) => work)).to.eql([student.tag.work]);
    expect(focused()).to.equal(button(student.tag, 'Open my work'));
  });

  it('that is bad says why, and changes nothing', async () => {
    const student = await openAssignment(FILE);
    await student.touch();
    const { work } = student.tag;
    for (const [text, cause] of [
      ['', 'no hand-in'],
      [(await handInOf({ dots: DOTS })).slice(0, -12), 'cut short'],
      [await handInOf({}, 'Two', 'week-9'), '"week-9"'],
    ]) {
      await paste(student, text);
      await until(() => student.text().includes(cause));
    }
    expect(student.tag.work).to.equal(work);
  });

  for (const [choice, name, points] of [
    ['Cancel', 'One', [1, 0, 0]],
    ['Add only', 'One', [1, 4, 0]],
    ['Replace my work', 'Two', [2, 4, 0]],
  ]) {
    it(`over other work asks first, and takes "${choice}"`, async () => {
      const student = await openAssignment(FILE);
      await student.touch();
      await student.sign('One');
      const { work } = student.tag;
      await paste(student, await handInOf({ dots: DOTS, logic: LOGIC }));
      await until(() => student.text().includes('Work that would be lost: “Dots”'));
      expect(student.text()).to.include('One, 1 of 9 points').and.include('Two, 6 of 9 points');
      expect(student.tag.work).to.equal(work);
      if (choice === 'Cancel') await expectAccessible(student.page);
      await answer(student, choice);
      const marks = await student.marks();
      expect([marks.student, marks.tasks.map((task) => task.points)]).to.eql([name, points]);
      expect(student.widget().points).to.have.length(points[0]);
    });
  }

  it('takes a file that is dropped on the tag', async () => {
    const student = await openAssignment(FILE);
    const files = [new File([await handInOf({ dots: DOTS })], 'work.txt')];
    const drop = new Event('drop', { bubbles: true, cancelable: true });
    student
      .find('h2')
      .dispatchEvent(Object.assign(drop, { dataTransfer: { types: ['Files'], files } }));
    expect(drop.defaultPrevented).to.equal(true);
    await until(() => student.widget().work === DOTS);
  });
});

describe('starting afresh', () => {
  it('asks first, and then leaves the next student nothing, not even to undo', async () => {
    localStorage['classroom-arcade:assignment:hw/week-1:kept-1'] = 'an old copy';
    const student = await openAssignment(fileOf('sketch'), 'storage-key="hw"');
    await student.touch();
    await student.push('Clear');
    await student.sign('One');
    await answer(student, 'Start afresh');
    await answer(student, 'Cancel');
    expect(student.text()).to.include('Work of One');
    await answer(student, 'Start afresh');
    await answer(student, 'Remove it all');
    expect(focused()).to.equal(byRole(student.tag, 'textbox', 'Your name'));
    student.widget().undo();
    await settle();
    expect([student.tag.work, focused().value]).to.eql(['', '']);
    expect(Object.values(localStorage)).to.eql([
      '{"version":1,"data":{"student":"","work":[],"spares":[]}}',
    ]);
  });
});
