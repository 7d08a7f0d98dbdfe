// Records what python3 and gcc make of generated expressions, for the tests to compare with.
// Usage: node scripts/expression-sample/record.mjs [count] [seed] [folder]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { slips, wellFormed } from './generate.mjs';
import { oracles } from './oracles.mjs';

const [count = 2000, seed = 1, folder = 'test/fixtures/expression'] = process.argv.slice(2);

const points = [
  { x: 0, y: 0 },
  { x: 3, y: 4 },
  { x: 9, y: 1 },
  { x: 5, y: 5 },
  { x: -7, y: 2 },
];

const onePerLine = (items) => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;

for (const [syntax, oracle] of Object.entries(oracles)) {
  const sources = wellFormed(syntax, +count, +seed);
  const request = { points, sources, slips: slips(syntax, 400, +seed) };
  const { version, outcomes, refused } = oracle(request);
  const cases = sources.map((source, index) => [source, outcomes[index].join(' ')]);
  writeFileSync(
    join(folder, `${syntax}.json`),
    `{"version": ${JSON.stringify(version)},\n"points": ${JSON.stringify(points)},\n` +
      `"cases": ${onePerLine(cases)},\n"refused": ${onePerLine(refused)}}\n`,
  );
  console.log(`${version}: ${cases.length} expressions, ${refused.length} refused slips`);
}
