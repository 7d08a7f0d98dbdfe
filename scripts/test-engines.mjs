// `npm test` covers Chromium. This runs the element tests in the other two engines.
import { run } from './run.mjs';

for (const ENGINE of ['firefox', 'webkit']) run('npx web-test-runner', { ENGINE });
