// Runs the commands that it is given side by side. A command's output is shown only if it fails.
import { expectPassed, runJobs } from './checks/jobs.mjs';

const commands = process.argv.slice(2);
console.log(`Running ${commands.join(' and ')}…`);
const jobs = commands.map((command) => ({ title: command, command }));
await expectPassed(runJobs(jobs, jobs.length));
