import { expect } from 'chai';
import { click } from '../../support/input.js';
import { mount, settle, until } from '../../support/page.js';
import { button } from '../../support/queries.js';
import { draw, line } from './support.js';

async function mountForm(markup) {
  const page = await mount(`<form>${markup}</form>`, 500);
  return { page, form: page.firstChild, paint: page.querySelector('paint-canvas') };
}

const sent = (form) => [...new FormData(form)];

describe('a paint canvas in a form', () => {
  it('is submitted as SVG text, and its buttons submit nothing', async () => {
    const { page, form, paint } = await mountForm(
      '<button>Hand in</button><paint-canvas name="art"></paint-canvas>',
    );
    page.insertAdjacentHTML('beforeend', '<iframe name="inbox" hidden></iframe>');
    Object.assign(form, { target: 'inbox', action: '/demo/site.css' });
    let submissions = 0;
    form.addEventListener('submit', () => submissions++);
    await click(button(paint, 'crimson'));
    await draw(paint, 100, 100, 200, 200);
    await click(button(form, 'Hand in'));
    const query = await until(() => page.lastChild.contentWindow.location.search);
    expect(new URLSearchParams(query).get('art')).to.equal(paint.toSVG()).and.include('crimson');
    expect(submissions).to.equal(1);
  });

  it('keeps its place among other fields, also those of the same name', async () => {
    const twin = '<paint-canvas name="a"></paint-canvas>';
    const { form, paint } = await mountForm(
      `<input name="a" value="1">${twin}<input name="b" value="2">${twin}`,
    );
    const blank = paint.toSVG();
    paint.strokes = [line('red', 1, 1)];
    expect(sent(form).flat()).to.eql(['a', '1', 'a', paint.toSVG(), 'b', '2', 'a', blank]);
  });

  it('leaves a chosen file as it is', async () => {
    const { form } = await mountForm('<input type="file" name="f"><paint-canvas></paint-canvas>');
    const chosen = new DataTransfer();
    chosen.items.add(new File(['essay'], 'essay.txt'));
    form.firstChild.files = chosen.files;
    const file = new FormData(form).get('f');
    expect([file.name, await file.text()]).to.eql(['essay.txt', 'essay']);
  });

  it('is sent only with a name, and follows a change of name or form', async () => {
    const { page, form, paint } = await mountForm('<paint-canvas></paint-canvas>');
    expect(sent(form)).to.eql([]);
    paint.name = 'art';
    expect(sent(form)).to.eql([['art', paint.toSVG()]]);
    page.insertAdjacentHTML('beforeend', '<form id="other"></form>');
    paint.setAttribute('form', 'other');
    expect([sent(form), sent(page.lastChild)]).to.eql([[], [['art', paint.toSVG()]]]);
  });

  it('is cleared by a reset, which can be undone', async () => {
    const { form, paint } = await mountForm('<paint-canvas></paint-canvas>');
    await draw(paint, 100, 100);
    form.reset();
    expect(paint.strokes).to.have.length(0);
    paint.undo();
    expect(paint.strokes).to.have.length(1);
  });

  it('neither draws nor is sent while disabled', async () => {
    const { form, paint } = await mountForm(
      '<fieldset disabled><paint-canvas name="art"></paint-canvas></fieldset>',
    );
    await draw(paint, 100, 100);
    expect([paint.strokes, sent(form)]).to.eql([[], []]);
    form.firstChild.disabled = false;
    await settle();
    await draw(paint, 100, 100);
    expect([paint.strokes.length, sent(form).length]).to.eql([1, 1]);
  });

  it('has a disabled property that reflects', async () => {
    const { form, paint } = await mountForm('<paint-canvas name="art" disabled></paint-canvas>');
    expect(paint.disabled).to.equal(true);
    paint.disabled = undefined;
    expect([paint.hasAttribute('disabled'), sent(form).length]).to.eql([false, 1]);
    paint.disabled = true;
    await settle();
    await draw(paint, 100, 100);
    expect([paint.hasAttribute('disabled'), paint.strokes, sent(form)]).to.eql([true, [], []]);
  });
});
