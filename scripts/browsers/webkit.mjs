import { webdriverLauncher } from '@web/test-runner-webdriver';
import { spawn } from 'node:child_process';
import { freePort, HOST, waitForDriver } from './webdriver.mjs';

/** The viewport that test/support/page.js gives the other engines. */
const [width, height] = [1280, 900];
/** Room for the browser's own toolbar around the page. */
const WINDOW_MARGIN = 60;

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen. */
export async function webkitLauncher(driverPath) {
  const port = await freePort();
  const screen = `-screen 0 ${width + WINDOW_MARGIN}x${height + WINDOW_MARGIN}x24`;
  const driver = spawn('xvfb-run', ['-a', '-s', screen, driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // Painting through an emulated GPU takes five times as long.
    env: {
      ...process.env,
      WEBKIT_DISABLE_COMPOSITING_MODE: 1,
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: 1,
    },
  });
  driver.unref();
  process.on('exit', () => process.kill(-driver.pid));
  await waitForDriver('WebKitWebDriver', port);
  return webdriverLauncher({
    hostname: HOST,
    port,
    logLevel: 'silent',
    capabilities: {
      browserName: 'MiniBrowser',
      // Only one command can wait for a load, so the launcher's heartbeat could leave a navigation
      // unanswered, which fails the run. Each page tells the runner itself that it has started.
      pageLoadStrategy: 'none',
      'webkitgtk:browserOptions': {
        args: ['--automation', `--geometry=${width}x${height + WINDOW_MARGIN}`],
      },
      'wdio:enforceWebDriverClassic': true,
    },
  });
}
