import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { descriptions } from '../../scripts/descriptions.mjs';
import { assertFitForAll, attributesOf, pageWith, SITE } from './site-support.mjs';
import { useBrowser } from './support.mjs';

const AWKWARD = `a"b' &amp; <img src=x> </script> #+%20 é`;
const open = useBrowser();
const builder = (name) => open(`${SITE}builder.html?widget=${name}`);
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const code = (page, name) => page.getByRole('group', { name, exact: true }).textContent();

/** Pastes the snippet, and then the iframe code, into an empty page, and checks each result. */
async function inBothEmbeddings(page, check) {
  const [snippet, iframe] = [await code(page, 'Snippet'), await code(page, 'Iframe code')];
  await page.goto(pageWith(snippet));
  await check(page);
  await page.goto(pageWith(iframe));
  await check(page.frameLocator('iframe'));
  assert.deepEqual(page.errors, []);
}

for (const { name, title, tag, frame } of descriptions) {
  test(`picking ${title} shows it live and offers its script`, async () => {
    const page = await builder(name === 'simplecity' ? 'trux-falsy' : 'no-such-widget');
    await page.getByRole('radio', { name: title }).check();
    await page.locator(`#preview ${tag}:defined`).waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: `Download ${name}.js` }).click(),
    ]);
    assert.ok(
      readFileSync(await download.path()).equals(readFileSync(`dist/standalone/${name}.js`)),
    );
  });

  test(`${title} fits its iframe at any width, with no scroll bar`, async () => {
    const page = await builder(name);
    if (name === 'simplecity') {
      await box(page, 'City size').fill('10');
      await box(page, 'Goal').fill('population >= 500 and budget >= 1000');
    }
    await page.goto(pageWith(await code(page, 'Iframe code')));
    const inside = page.frameLocator('iframe');
    await inside.locator('[part~=surface]').first().waitFor();
    for (const width of [320, 360, 480, 599, 699, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      await page
        .frames()[1]
        .waitForFunction((due) => innerWidth === due, Math.min(width, frame.width));
      const overflow = await inside
        .locator('html')
        .evaluate((root) => root.scrollHeight - innerHeight);
      assert.equal(overflow, 0, `${width} px`);
    }
  });
}

test('options reach the preview, the snippet and the iframe', async () => {
  const page = await builder('simplecity');
  await box(page, 'City size').fill('7');
  await box(page, 'Goal').fill('10 < population and budget >= 5');
  for (const name of ['apartment', 'hospital', 'gold mine'])
    await page.getByRole('checkbox', { name }).uncheck();
  const expected = {
    size: '7',
    goal: '10 < population and budget >= 5',
    allow: 'house clinic silver-mine',
  };
  const check = async (scope) =>
    assert.deepEqual(
      await attributesOf(scope.locator(`simplecity-game[allow="${expected.allow}"]`)),
      expected,
    );
  await check(page);
  await inBothEmbeddings(page, check);
});

test('awkward text stays the same text everywhere', async () => {
  const page = await builder('paint-canvas');
  await box(page, 'Form field name').fill(AWKWARD);
  const check = async (scope) => {
    assert.deepEqual(await attributesOf(scope.locator('paint-canvas[name]')), { name: AWKWARD });
    assert.equal(await scope.locator('img[src=x]').count(), 0);
  };
  await check(page);
  await inBothEmbeddings(page, check);
});

test('a pasted save is the starting city everywhere, whatever its comments hold', async () => {
  const page = await builder('simplecity');
  await box(page, 'Starting city').fill(`# ${AWKWARD} <!--\n2\n7531\n4\n0\n2\n0\n5 12\n`);
  const check = (scope) => scope.getByText('$7,531').first().waitFor();
  await check(page);
  await inBothEmbeddings(page, check);
});

test('a pasted replay gives a link that opens it', async () => {
  const page = await builder('simplecity');
  await box(page, 'Replay').fill('sc1.6.150.1.e36.h14c8m20n9.end');
  await page.getByRole('link', { name: 'a link to the game alone' }).click();
  await page.waitForURL(/embed\.html\?widget=simplecity#replay=/);
  await page.getByText('$322').first().waitFor();
});

test('a bad value is explained and left out until it is mended', async () => {
  const page = await builder('simplecity');
  await box(page, 'City size').pressSequentially('999');
  await page.getByText('Left out: it must be a whole number from 1 to 256.').waitFor();
  assert.doesNotMatch(await code(page, 'Snippet'), /size/);
  await assertFitForAll(page);
  await box(page, 'City size').press('Backspace');
  assert.match(await code(page, 'Snippet'), /size="99"/);
  assert.equal(await page.getByText('Left out').count(), 0);
});

test("one widget's options do not pass to the next", async () => {
  const page = await builder('trux-falsy');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('C');
  await box(page, 'Keep progress as').fill('week-1');
  assert.match(await code(page, 'Snippet'), /<trux-falsy syntax="c" storage-key="week-1">/);
  await page.getByRole('radio', { name: 'Paint' }).check();
  assert.match(await code(page, 'Snippet'), /<paint-canvas>/);
});

test('trying a game in the builder stores nothing', async () => {
  const page = await builder('simplecity');
  await box(page, 'Keep progress as').fill('week-1');
  await box(page, 'City size').fill('4');
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await page.getByText('Turn 2', { exact: true }).waitFor();
  await page.reload();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});
