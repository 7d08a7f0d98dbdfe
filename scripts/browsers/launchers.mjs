import { chromeLauncher } from '@web/test-runner';
import { chromiumArgs, chromiumPath, thriftyArgs } from './chromium.mjs';
import { aptInstall, canUseApt, findProgram } from './debian.mjs';
import { poolOf } from './pool.mjs';

function need(programs, packages) {
  if (!findProgram(...programs) && canUseApt) aptInstall(...packages);
  const path = findProgram(...programs);
  if (!path)
    throw new Error(`${programs[0]} is missing. On Debian, install ${packages.join(' ')}.`);
  return path;
}

function puppeteerLauncher(launchOptions) {
  const launcher = chromeLauncher({ launchOptions: { ...launchOptions, networkEnabled: false } });
  // A tab keeps its touch state across pages, so each test file gets a new one.
  launcher.stopSession = async (id) => {
    await launcher.getPage(id).close();
    launcher.activePages.delete(id);
    return {};
  };
  return launcher;
}

/** Each installs its browser if it must and can. */
const launchers = {
  chromium: async () =>
    puppeteerLauncher({
      executablePath: await chromiumPath(),
      args: [...chromiumArgs, ...thriftyArgs],
    }),
  firefox: () =>
    puppeteerLauncher({
      browser: 'firefox',
      executablePath: need(['firefox-esr', 'firefox'], ['firefox-esr']),
    }),
  async webkit() {
    // Its driver's library is slow to load, so the other engines go without it.
    const { webkitLauncher } = await import('./webkit.mjs');
    need(['xvfb-run'], ['xvfb', 'xauth']);
    return webkitLauncher(need(['WebKitWebDriver'], ['webkit2gtk-driver']));
  },
};

/** The test runner's launcher for an engine, with so many browsers. */
export async function launcherFor(engine, browsers) {
  if (!launchers[engine]) throw new Error(`ENGINE is not one of ${Object.keys(launchers)}.`);
  const pool = [];
  while (pool.length < browsers) pool.push(await launchers[engine]());
  return poolOf(engine, pool);
}
