import { webdriverLauncher } from '@web/test-runner-webdriver';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const HOST = '127.0.0.1';
/** The viewport that test/support/page.js gives the other engines. */
const [width, height] = [1280, 900];
/** Room for the browser's own toolbar around the page. */
const WINDOW_MARGIN = 60;

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function waitForDriver(port) {
  for (let tries = 0; tries < 150; tries++) {
    if (await fetch(`http://${HOST}:${port}/status`).catch(() => false)) return;
    await sleep(200);
  }
  throw new Error('WebKitWebDriver did not start.');
}

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen. */
export async function webkitLauncher(driverPath) {
  const port = await freePort();
  const screen = `-screen 0 ${width + WINDOW_MARGIN}x${height + WINDOW_MARGIN}x24`;
  const driver = spawn('xvfb-run', ['-a', '-s', screen, driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  driver.unref();
  process.on('exit', () => process.kill(-driver.pid));
  await waitForDriver(port);
  return webdriverLauncher({
    hostname: HOST,
    port,
    logLevel: 'silent',
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': {
        args: ['--automation', `--geometry=${width}x${height + WINDOW_MARGIN}`],
      },
      'wdio:enforceWebDriverClassic': true,
    },
  });
}
