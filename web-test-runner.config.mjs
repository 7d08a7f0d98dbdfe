import { launchers } from './scripts/browsers/launchers.mjs';
import { trialsPlugin } from './scripts/descriptions.mjs';
import { serverOptions } from './scripts/server/common.mjs';
import { inputPlugin } from './scripts/server/input-plugin.mjs';

const engine = process.env.ENGINE ?? 'chromium';

export default {
  ...serverOptions,
  plugins: [...serverOptions.plugins, inputPlugin, trialsPlugin],
  files: engine === 'chromium' ? 'test/**/*.test.js' : 'test/elements/**/*.test.js',
  browsers: [await launchers[engine]()],
  // Real input goes to the page in front, so only one runs at a time.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  // These only end a hang. They are far above any test's time, so that a slow machine passes too.
  testFramework: { config: { timeout: 300_000 } },
  testsFinishTimeout: 1_200_000,
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
