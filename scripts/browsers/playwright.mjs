import { chromium } from 'playwright-core';
import { chromiumArgs, chromiumPath } from './chromium.mjs';

/** A headless Chromium for whole pages: page tests, benchmarks and screenshots. */
export async function launchChromium(...extraArgs) {
  return chromium.launch({
    executablePath: await chromiumPath(),
    args: [...chromiumArgs, ...extraArgs],
  });
}
