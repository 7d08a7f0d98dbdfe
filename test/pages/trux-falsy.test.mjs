import assert from 'node:assert/strict';
import { it } from 'node:test';
import { SITE } from './site-support.mjs';
import { useBrowser } from './support.mjs';

const open = useBrowser();
it('the site shows Trux Falsy’s message and its mend above the fold of a laptop', async () => {
  const page = await open(`${SITE}trux-falsy.html`, { viewport: { width: 1280, height: 800 } });
  const game = page.locator('trux-falsy').first();
  await game.getByRole('textbox').fill('x == 1 or 2');
  for (const isIntroduced of [false, true]) {
    if (isIntroduced) await game.getByRole('button', { name: 'Close introduction' }).click();
    const bottom = await game
      .getByRole('button', { name: 'Did you mean' })
      .evaluate((mend) => mend.getBoundingClientRect().bottom + scrollY);
    assert.ok(bottom <= 800, `the mend ends at ${bottom}`);
  }
});
