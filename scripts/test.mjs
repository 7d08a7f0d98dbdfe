import { readdirSync } from 'node:fs';
import { chromiumPath } from './browsers/chromium.mjs';
import { run } from './run.mjs';

const CHROME_PATH = await chromiumPath().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(`Testing in ${CHROME_PATH}`);

run('npx web-test-runner', { CHROME_PATH });

// These use the build: its model with no browser, and then its scripts in whole pages.
const builtTests = ['test/node', 'test/pages'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.mjs'))
    .map((name) => `${folder}/${name}`),
);
run('node scripts/build.mjs');
run(`node --test --test-concurrency=1 --test-reporter=spec ${builtTests.join(' ')}`, {
  CHROME_PATH,
});
