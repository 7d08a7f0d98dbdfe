import { chromeLauncher } from '@web/test-runner';
import { chromiumArgs, chromiumPath } from './chromium.mjs';
import { aptInstall, canUseApt, findProgram } from './debian.mjs';
import { webkitLauncher } from './webkit.mjs';

function need(programs, packages) {
  if (!findProgram(...programs) && canUseApt) aptInstall(...packages);
  const path = findProgram(...programs);
  if (!path)
    throw new Error(`${programs[0]} is missing. On Debian, install ${packages.join(' ')}.`);
  return path;
}

function puppeteerLauncher(name, launchOptions) {
  const launcher = chromeLauncher({ launchOptions });
  const stopSession = launcher.stopSession.bind(launcher);
  return Object.assign(launcher, {
    name,
    // A tab keeps its touch state across pages, so each test file gets a new one.
    async stopSession(id) {
      const result = await stopSession(id);
      await launcher.inactivePages.pop().puppeteerPage.close();
      return result;
    },
  });
}

/** The test runner's launcher for each engine. Each installs its browser if it must and can. */
export const launchers = {
  chromium: async () =>
    puppeteerLauncher('Chromium', { executablePath: await chromiumPath(), args: chromiumArgs }),
  firefox: () =>
    puppeteerLauncher('Firefox', {
      browser: 'firefox',
      executablePath: need(['firefox-esr', 'firefox'], ['firefox-esr']),
    }),
  webkit() {
    need(['xvfb-run'], ['xvfb', 'xauth']);
    return webkitLauncher(need(['WebKitWebDriver'], ['webkit2gtk-driver']));
  },
};
