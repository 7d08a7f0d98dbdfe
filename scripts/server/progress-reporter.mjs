import { relative } from 'node:path';
import { progressLine } from '../checks/jobs.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A line for each finished file and one for them all, which suits a log as well as a terminal. */
export function progressReporter() {
  let all;
  const done = new Map();
  const tally = (sessions) => {
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults));
    const [passed, skipped] = ['passed', 'skipped'].map(
      (state) => tests.filter((test) => test[state]).length,
    );
    return {
      isPassed: sessions.every((session) => session.passed),
      counts: { passed, skipped, failed: tests.length - passed - skipped },
      milliseconds: tests.reduce((sum, { duration = 0 }) => sum + duration, 0),
    };
  };
  return {
    start: ({ testFiles }) => (all = testFiles),
    reportTestFileResults({ testFile, sessionsForTestFile: [session] }) {
      done.set(testFile, session);
      const title = `${session.browser.name} ${done.size}/${all.length} ${relative('.', testFile)}`;
      console.log(progressLine(title, tally([session])));
    },
    stop({ sessions }) {
      const { isPassed, counts } = tally(sessions);
      console.log(progressLine(`${sessions[0].browser.name} in all`, { isPassed, counts }));
    },
  };
}
