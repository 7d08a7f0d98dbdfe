import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { click } from '../../support/input.js';
import { mount, record, recordWarnings, replace, settle, until } from '../../support/page.js';
import { allByRole, button, byRole, focused, nameOf } from '../../support/queries.js';
import { BLUE, colorAt, draw, line, mountPaint, RED, shownAt, WHITE } from './support.js';

const swatches = (paint) => allByRole(byRole(paint, 'group', 'Color'), 'button');

describe('the palette', () => {
  it('has a button for each color, which keeps its color and is outlined when chosen', async () => {
    const paint = await mountPaint('colors=" red\n rgb(0 0 255)  #0f0 red"');
    expect(swatches(paint).map(nameOf)).to.eql(['red', 'rgb(0 0 255)', '#0f0']);
    await click(swatches(paint)[1]);
    const looks = swatches(paint).map((swatch) => {
      const { backgroundColor, outlineStyle } = getComputedStyle(swatch);
      return [swatch.getAttribute('aria-pressed'), backgroundColor, outlineStyle];
    });
    expect(looks).to.eql([
      ['false', 'rgb(255, 0, 0)', 'none'],
      ['true', 'rgb(0, 0, 255)', 'solid'],
      ['false', 'rgb(0, 255, 0)', 'none'],
    ]);
  });

  it('keeps the chosen color for as long as `colors` has it', async () => {
    const paint = await mountPaint();
    for (const colors of ['lime red', ['blue', 'lime']]) {
      paint.colors = colors;
      await draw(paint, 100, 100);
    }
    expect(paint.strokes.map(({ color }) => color)).to.eql(['red', 'blue']);
    expect(getComputedStyle(swatches(paint)[0]).backgroundColor).to.equal('rgb(0, 0, 255)');
  });

  for (const bad of [
    '',
    'red blu',
    'inherit',
    'currentColor',
    'var(--ink)',
    'none',
    '<b>',
    '--ink()',
    'rgb(--ink() 0 0)',
    'red/*',
    'rgb(0 0 0',
    'Highlight',
    'light-dark(red,tan)',
  ]) {
    it(`warns once about "${bad}" and takes the default`, async () => {
      const warnings = recordWarnings();
      expect(swatches(await mountPaint(`colors="${bad}"`))).to.have.length(12);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`colors="${bad}"`);
    });
  }
});

describe('the strokes of a paint canvas', () => {
  it('can be cleared, undone and redone, with one event for each change', async () => {
    const paint = await mountPaint();
    const changes = record(paint, 'paint-canvas-change');
    paint.strokes = [line('blue', 100, 100)];
    const seen = [];
    for (const name of ['Redo', 'Clear', 'Clear', 'Undo', 'Redo']) {
      await click(button(paint, name));
      seen.push([shownAt(paint, 100, 100), changes.length]);
    }
    // prettier-ignore
    expect(seen).to.eql([[BLUE, 0], [WHITE, 1], [WHITE, 1], [BLUE, 2], [WHITE, 3]]);
    expect(focused()).to.equal(button(paint, 'Redo'));
  });

  it('stay as they were when malformed ones are written', async () => {
    const paint = await mountPaint();
    paint.strokes = [line('red', 100, 100)];
    const write = () => (paint.strokes = [line('blue', 100, 100), line('blu', 1, 1)]);
    expect(write).to.throw('strokes[1].color must be a CSS color.');
    await settle();
    expect([paint.strokes, shownAt(paint, 100, 100)]).to.eql([[line('red', 100, 100)], RED]);
  });

  async function mountLate(properties) {
    const template = document.createElement('template');
    template.innerHTML = '<paint-canvas></paint-canvas>';
    const paint = Object.assign(template.content.firstChild, properties);
    (await mount('', 500)).append(paint);
    await settle();
    await settle();
    return paint;
  }

  it('can be written before the tag is defined, as can the settings', async () => {
    const paint = await mountLate({ strokes: [line('blue', 50, 50)], colors: 'red', name: 'art' });
    expect(shownAt(paint, 50, 50)).to.eql(BLUE);
    expect([swatches(paint).map(nameOf), paint.getAttribute('name')]).to.eql([['red'], 'art']);
  });

  it('are reported, and leave a working canvas, if malformed before the tag is defined', async () => {
    const errors = [];
    replace(window, 'reportError', (error) => errors.push(error.name));
    const paint = await mountLate({ strokes: 'none' });
    await draw(paint, 100, 100);
    expect([errors, paint.strokes.length]).to.eql([['StrokeError'], 1]);
  });
});

describe('saving a painting', () => {
  function recordDownloads() {
    const downloads = [];
    let blob;
    replace(URL, 'createObjectURL', (given) => ((blob = given), 'blob:saved'));
    replace(HTMLAnchorElement.prototype, 'click', function () {
      downloads.push(new File([blob], this.download, blob));
    });
    return downloads;
  }

  for (const [format, type] of Object.entries({ PNG: 'image/png', SVG: 'image/svg+xml' })) {
    it(`gives the same picture as ${format}`, async () => {
      const paint = await mountPaint();
      const rubbing = { ...line('blue', 200, 100), erase: true };
      paint.strokes = [line('red', 100, 100, 300, 100), rubbing, line('blue', 700, 500)];
      const { createObjectURL } = URL;
      const downloads = recordDownloads();
      await click(button(paint, `Save ${format}`));
      const file = await until(() => downloads[0]);
      expect([file.name, file.type]).to.eql([`drawing.${format.toLowerCase()}`, type]);
      const image = Object.assign(new Image(), { src: createObjectURL(file) });
      await image.decode();
      expect([image.width, image.height]).to.eql([800, 600]);
      expect([colorAt(image, 150, 100), colorAt(image, 700, 500)]).to.eql([RED, BLUE]);
      expect([colorAt(image, 200, 100), colorAt(image, 5, 5)]).to.eql([WHITE, WHITE]);
    });
  }

  it('offers text to copy in a frame that may block downloads', async () => {
    const frame = (await mount('<iframe title="Paint" width="500" height="500"></iframe>'))
      .firstChild;
    const entry = new URL('../../../src/elements/paint-canvas/index.ts', import.meta.url);
    // A real sandbox would shut this test out too.
    frame.srcdoc = `<script>origin = 'null'; HTMLAnchorElement.prototype.click = () => {};</script>
      <script type="module" src="${entry}"></script><paint-canvas></paint-canvas>`;
    const find = () => frame.contentDocument.querySelector('paint-canvas');
    await until(() => find()?.hasUpdated);
    const paint = find();
    paint.strokes = [line('red', 100, 100)];
    button(paint, 'Save SVG').click();
    await settle();
    expect(byRole(paint, 'textbox', 'No download?').value).to.equal(paint.toSVG());
    paint.clear();
    await settle();
    expect(allByRole(paint, 'textbox')).to.eql([]);
  });
});

describe('the paint box', () => {
  for (const width of [320, 780]) {
    it(`fits in ${width} px and passes axe`, async () => {
      const paint = await mountPaint('', width);
      expect(focused()).to.equal(document.body);
      const { left, right } = paint.getBoundingClientRect();
      for (const control of allByRole(paint, 'button')) {
        const box = control.getBoundingClientRect();
        expect([box.left > left, box.right < right], nameOf(control)).to.eql([true, true]);
      }
      await draw(paint, 100, 100, 200, 200);
      await expectAccessible(paint.parentNode);
    });
  }
});
