// A long lesson, whose widgets are drawn only as they near the screen.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { trials } from '../../scripts/descriptions.mjs';
import { nextPaint, serve, useBrowser } from './support.mjs';

const open = useBrowser();
const { origin, pages } = await serve('dist/standalone');
const elsewhere = await serve('dist/standalone');

const SCRIPT = '<!doctype html><script src="all.js"></script>';
const WIDGETS = trials.map(({ markup }, nth) => `${markup}<p id="after-${nth}">Text</p>`).join('');
pages['/lesson.html'] = {
  body: `${SCRIPT}<p style="height: 110vh">Text</p>${WIDGETS}<p style="height: 100vh">`,
};
pages['/short.html'] = { body: SCRIPT + WIDGETS };
elsewhere.pages['/host.html'] = {
  body: `<iframe src="${origin}/lesson.html" width="1200" height="800"></iframe>`,
};

const surfaces = (page) => page.locator('[part=surface]');
const drawAll = (page) =>
  page.evaluate(() => Promise.all([...document.body.children].map((tag) => tag.updateComplete)));

describe('a lesson with its widgets below the fold', () => {
  it('draws none of them, and does not shift as it is scrolled through', async () => {
    const page = await open(`${origin}/lesson.html`);
    await nextPaint(page);
    assert.equal(await surfaces(page).count(), 0);
    const shift = await page.evaluate(async () => {
      const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
      const shifts = [];
      observer.observe({ type: 'layout-shift', buffered: true });
      for (let top = 0; top < document.body.offsetHeight; top += 400) {
        scrollTo(0, top);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      return [...shifts, ...observer.takeRecords()].reduce((sum, { value }) => sum + value, 0);
    });
    assert.equal(await surfaces(page).count(), trials.length);
    assert.equal(shift, 0);
    assert.deepEqual(page.errors, []);
  });

  it('opens at an anchor, with the widget below it drawn', async () => {
    const page = await open(`${origin}/lesson.html#after-3`);
    await surfaces(page.locator('#after-3 + *')).waitFor();
    await nextPaint(page);
    assert.ok(Math.abs((await page.locator('#after-3').boundingBox()).y) < 2);
  });

  it("draws ahead of the reader in another site's frame", async () => {
    const page = await open(`${elsewhere.origin}/host.html`);
    const frame = page.frames()[1];
    assert.equal(await surfaces(frame).count(), 0);
    await frame.evaluate(() => scrollTo(0, 10));
    await surfaces(frame).first().waitFor();
  });

  it('names each for a screen reader, whose cursor brings it into view', async () => {
    const page = await open(`${origin}/lesson.html`);
    await page
      .getByRole('img', { name: 'Trux Falsy' })
      .first()
      .evaluate((image) => image.scrollIntoView());
    await page.getByRole('grid', { name: 'Target' }).waitFor();
  });

  it('prints as it does with all of them drawn', async () => {
    const sizes = [];
    for (const prepare of [() => {}, drawAll]) {
      const page = await open(`${origin}/lesson.html`);
      await prepare(page);
      await nextPaint(page);
      sizes.push((await page.pdf()).length);
      assert.equal(await surfaces(page).count(), trials.length);
    }
    // A canvas that is drawn for the printer goes into the file as shapes, not as pixels.
    assert.ok(Math.abs(sizes[0] / sizes[1] - 1) < 0.1, `${sizes}`);
  });
});

describe('a page with widgets in view', () => {
  it('draws those before it has loaded, and only those', async () => {
    const prepare = (page) =>
      page.addInitScript(() =>
        addEventListener('DOMContentLoaded', () => {
          const tags = [...document.querySelectorAll('body > :not(p)')];
          window.drawn = tags.map((tag) => !!tag.renderRoot.querySelector('.frame'));
        }),
      );
    const page = await open(`${origin}/short.html`, {
      prepare,
      viewport: { width: 800, height: 1000 },
    });
    assert.deepEqual(
      await page.evaluate('drawn'),
      trials.map((_, nth) => nth < 2),
    );
  });

  it('opens in English with no use of Intl, which is slow to start', async () => {
    const prepare = (page) => page.addInitScript(() => delete window.Intl);
    const page = await open(`${origin}/short.html`, { prepare });
    await drawAll(page);
    assert.equal(await surfaces(page).count(), trials.length);
    assert.deepEqual(page.errors, []);
  });
});
