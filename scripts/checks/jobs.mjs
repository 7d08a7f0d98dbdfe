// Runs commands side by side, and tells of each as it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

const STATES = { pass: 'passed', skipped: 'skipped', fail: 'failed', cancelled: 'cancelled' };

export function progressLine(title, { isPassed, counts = {}, milliseconds }) {
  const facts = Object.entries(counts)
    .filter(([, count]) => count)
    .map(([state, count]) => `${count} ${state}`);
  if (milliseconds !== undefined) facts.push(`${(milliseconds / 1000).toFixed(1)} s`);
  return `${isPassed ? '✔' : '✖'} ${title}: ${facts.join(', ')}`;
}

/** From the summary of Node's test runner, if the output has one. */
function countsIn(output) {
  const found = [...output.matchAll(/ℹ (pass|skipped|fail|cancelled) (\d+)/g)];
  const counts = {};
  for (const [, state, count] of found)
    counts[STATES[state]] = (counts[STATES[state]] ?? 0) + Number(count);
  return counts;
}

/** A live job's output is shown as it comes, and any other's only if it fails. */
async function runJob({ title, command, env, isLive }) {
  const start = performance.now();
  const child = spawn(command, {
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  const lines = [];
  function hear(text) {
    // A job that moved the cursor would wipe out the lines of the others.
    const line = stripVTControlCharacters(text);
    if (!isLive) lines.push(line);
    else if (line.trim()) console.log(line);
  }
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
  const [status] = await once(child, 'close');
  const [isPassed, output] = [status === 0, lines.join('\n')];
  const milliseconds = performance.now() - start;
  if (!isPassed && output) console.log(output);
  console.log(progressLine(title, { isPassed, counts: countsIn(output), milliseconds }));
  return isPassed;
}

/** Runs the jobs in their order, `lanes` at a time, and returns the titles of those that failed. */
export async function runJobs(jobs, lanes = 1) {
  const waiting = jobs.values();
  const failed = [];
  const lane = async () => {
    for (const job of waiting) if (!(await runJob(job))) failed.push(job.title);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return failed;
}

/** Waits for runs of jobs, and ends this script if any job has failed. */
export async function expectPassed(...runs) {
  const failed = (await Promise.all(runs)).flat();
  const time = `${Math.round(performance.now() / 1000)} s`;
  if (!failed.length) return console.log(`All passed, in ${time}.`);
  console.error(`Failed, in ${time}:\n${failed.map((title) => `  ${title}`).join('\n')}`);
  process.exit(1);
}
