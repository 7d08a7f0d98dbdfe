import { rmSync } from 'node:fs';
import { writeSite } from './build/site.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('npx tsc --project tsconfig.build.json');
run('npx rollup --config --silent');
await writeSite('dist/site');
