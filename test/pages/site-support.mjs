import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serve } from './support.mjs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Serving `dist` puts the site in a sub-folder, where an address from the root would break. */
export const host = await serve('dist');
export const SITE = `${host.origin}/site/`;
export const SITE_ON_DISK = pathToFileURL('dist/site/').href;

/** The address of a teacher's page with this markup in it, next to the standalone scripts. */
export function pageWith(markup) {
  const path = `/site/standalone/page-${Object.keys(host.pages).length}.html`;
  host.pages[path] = {
    body: `<!doctype html><meta charset="utf-8"><body style="margin: 0">${markup}`,
  };
  return host.origin + path;
}

export const attributesOf = (locator) =>
  locator.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

/** Checks the page as it is now, wide and narrow, light and dark. */
export async function assertFitForAll(page) {
  await page.evaluate(AXE);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const found = await page.evaluate(async (runOnly) => {
        const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      }, RULES);
      assert.deepEqual(found, [], `${width} px, ${colorScheme}`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
}
