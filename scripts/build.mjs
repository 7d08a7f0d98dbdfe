import { chmodSync, rmSync } from 'node:fs';
import { writeSite } from './build/site.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('npx tsc --project tsconfig.build.json');
run('npx tsc --project src/cli');
chmodSync('dist/cli/main.js', 0o755);
run('npx rollup --config --silent');
await writeSite('dist/site');
