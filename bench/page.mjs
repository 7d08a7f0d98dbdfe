import { launchChromium } from '../scripts/browsers/playwright.mjs';
import { nextPaint, serve } from '../test/pages/support.mjs';

export const VIEWPORT = { width: 1280, height: 720 };

export const browser = await launchChromium();
const { origin, pages } = await serve('dist/standalone');

/** A 1280 × 720 page with the built script of all widgets. `page.devtools` is its DevTools session. */
export async function openPage(markup, { slowdown = 1, beforeLoad } = {}) {
  pages['/page.html'] = { body: `<!doctype html><script src="all.js"></script>${markup}` };
  const page = await browser.newPage({ viewport: VIEWPORT });
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(`${origin}/page.html`);
  page.devtools = await page.context().newCDPSession(page);
  await page.devtools.send('Performance.enable');
  await page.devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

export async function metricsOf(page) {
  const { metrics } = await page.devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Milliseconds that the main thread is busy from an action's start until its frame is painted. */
export async function busyTime(page, action) {
  const before = await metricsOf(page);
  await action();
  await nextPaint(page);
  return 1000 * ((await metricsOf(page)).TaskDuration - before.TaskDuration);
}

/** Frames a second while an action runs. */
export async function frameRate(page, action) {
  await page.evaluate(() => {
    const count = (window.count = { frames: 0, start: performance.now() });
    const tick = () => {
      count.frames++;
      count.request = requestAnimationFrame(tick);
    };
    count.request = requestAnimationFrame(tick);
  });
  await action();
  return page.evaluate(() => {
    const { frames, start, request } = window.count;
    cancelAnimationFrame(request);
    return (1000 * frames) / (performance.now() - start);
  });
}
