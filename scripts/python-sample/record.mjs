// Records what python3 makes of generated programs, for the tests to compare with.
// Usage: node scripts/python-sample/record.mjs [count] [seed] [file]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BEYOND } from './beyond.mjs';
import { diceOf } from './dice.mjs';
import { exercise } from './exercises.mjs';
import { slipped, solution } from './solutions.mjs';

const [count = 500, seed = 1, file = 'test/fixtures/python/sample.json'] = process.argv.slice(2);

// prettier-ignore
const cases = [
  [0, 0, 0, 0, 2, 2], [1, -1, 0, 0, 2, 2], [0, 2, 0, 0, 4, 2], [-3, 2, -3, 2, 1, 1],
  [7, -4, 5, -4, 3, 5], [-8, 3, -6, 4, 5, 3], [6, 4, -6, 4, 5, 3], [1, 0, 4, 3, 6, 4],
];

const dice = diceOf(+seed);
const groups = {
  solutions: dice.times(+count, () => solution(dice)),
  slips: dice.times(+count, () => slipped(dice, solution(dice))),
  exercises: dice.times(+count, () => exercise(dice)),
  beyond: BEYOND,
};

const python = (args, input) =>
  execFileSync('python3', args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
const oracle = fileURLToPath(new URL('oracle.py', import.meta.url));

const sections = Object.entries(groups).map(([name, sources]) => {
  const records = JSON.parse(python([oracle], JSON.stringify({ cases, sources })));
  const lines = records.map((record, at) => JSON.stringify({ source: sources[at], ...record }));
  return `"${name}": [\n${lines.join(',\n')}\n]`;
});
const version = python(['--version']).trim();
mkdirSync(dirname(file), { recursive: true });
writeFileSync(
  file,
  `{"version": "${version}",\n"cases": ${JSON.stringify(cases)},\n${sections.join(',\n')}}\n`,
);
console.log(`${version}: ${Object.values(groups).flat().length} programs`);
