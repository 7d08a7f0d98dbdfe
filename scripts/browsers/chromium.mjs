import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { aptInstall, canUseApt, findProgram, isRoot } from './debian.mjs';

const cacheDir = resolve('node_modules/.cache/browsers');

export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Chromium heeds only the last list of these, so ours must repeat what matters of Playwright's. */
const DISABLED_FEATURES = [
  // Each new window would start a renderer for a toolbar that nobody sees.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'InitialWebUI',
    'SpareRendererForSitePerProcess',
  ],
  // These reach for the network.
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
  ...['MediaRouter', 'LensOverlay', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  // These get in a driver's way.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'TcpPortRandomizationWin', 'msForceBrowserSignIn'],
];

/** For tests, which take half the time without that toolbar and an emulated GPU. */
export const thriftyArgs = ['--disable-gpu', `--disable-features=${DISABLED_FEATURES}`];

function findChrome() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined; // It throws on Linux when there is none.
  }
}

const findEdge = () =>
  findProgram('microsoft-edge', 'microsoft-edge-stable') ??
  [
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    `${process.env['ProgramFiles(x86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
  ].find(existsSync);

async function installChromium() {
  // Ubuntu has apt too, but its package only points to a snap.
  if (canUseApt && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    aptInstall('chromium');
    return findProgram('chromium');
  }
  console.log(`No browser found. Downloading Chrome to ${cacheDir}…`);
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}

/** The browser in CHROME_PATH, else an installed Chrome, Chromium or Edge, else a new install. */
export async function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const found =
    chosen ||
    (findProgram('chromium') ??
      findChrome() ??
      findEdge() ??
      (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath);
  try {
    return found ?? (await installChromium());
  } catch (error) {
    throw new Error(
      `Could not install a browser (${error.message}). Install Chrome, Chromium or Edge, or set CHROME_PATH to one.`,
      { cause: error },
    );
  }
}
