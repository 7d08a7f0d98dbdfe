// What `npm test` leaves to other engines: the model tests in all three, and the element tests in two.
import { expectPassed, runJobs } from './checks/jobs.mjs';
import { inEngine, testFiles } from './checks/suites.mjs';

const [model, elements] = [testFiles('test/model'), testFiles('test/elements')];

await expectPassed(
  runJobs([
    inEngine('chromium', model),
    inEngine('firefox', [...elements, ...model]),
    inEngine('webkit', [...elements, ...model]),
  ]),
);
