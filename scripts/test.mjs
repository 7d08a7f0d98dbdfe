// Runs the test files and folders that it is given, or else all that needs no whole build.
import { ensureBuild, ensureModules } from './checks/built.mjs';
import { expectPassed, runJobs } from './checks/jobs.mjs';
import {
  inEngine,
  inNode,
  LANES,
  modelInNode,
  prepareChromium,
  testFiles,
} from './checks/suites.mjs';

const paths = process.argv.slice(2);
const files = testFiles(...(paths.length ? paths : ['test/model', 'test/node', 'test/elements']));
if (!files.length) throw new Error(`There is no test file in ${paths.join(', ')}.`);
const [model, node, elements, pages] = ['model', 'node', 'elements', 'pages'].map((folder) =>
  files.filter((file) => file.startsWith(`test/${folder}/`)),
);

if (elements.length || pages.length) await prepareChromium();
if (pages.length) ensureBuild();
else if (node.length) await ensureModules();

const jobs = [...[...pages, ...node].map(inNode), ...(await modelInNode(model))];
await expectPassed(
  runJobs(elements.length ? [inEngine('chromium', elements)] : []),
  // Beside the browsers, Node has less to do and takes a smaller share of the machine.
  runJobs(jobs, elements.length ? Math.ceil(LANES / 3) : LANES),
);
