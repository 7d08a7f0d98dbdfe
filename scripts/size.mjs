// Fails when a built standalone script is over its limit. docs/performance.md explains the limits.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMITS_KB = {
  'point-in-rectangle': 11,
  'car-click-game': 14,
  'paint-canvas': 15.3,
  'trux-falsy': 22.7,
  simplecity: 42.6,
  all: 66,
};

for (const [name, limit] of Object.entries(LIMITS_KB)) {
  const size = gzipSync(readFileSync(`dist/standalone/${name}.js`), { level: 9 }).length / 1000;
  const isOver = size > limit;
  console.log(
    `${name.padEnd(20)}${size.toFixed(2)} kB gzipped, ${isOver ? 'OVER' : 'within'} ${limit} kB`,
  );
  if (isOver) process.exitCode = 1;
}
