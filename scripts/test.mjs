import { readdirSync } from 'node:fs';
import { chromiumPath } from './browsers/chromium.mjs';
import { run } from './run.mjs';

const CHROME_PATH = await chromiumPath().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(`Testing in ${CHROME_PATH}`);

run('npx web-test-runner', { CHROME_PATH });

// These open whole pages that load the built scripts.
const pageTests = readdirSync('test/pages')
  .filter((name) => name.endsWith('.test.mjs'))
  .map((name) => `test/pages/${name}`);
run('node scripts/build.mjs');
run(`node --test --test-concurrency=1 --test-reporter=spec ${pageTests.join(' ')}`, {
  CHROME_PATH,
});
