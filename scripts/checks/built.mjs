// Keeps dist/ up to date for the checks, with no more work than each needs.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { run } from '../run.mjs';

const STAMP = 'node_modules/.cache/build-stamp';

function filesIn(folder, { recursive = true } = {}) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

const sources = () =>
  hashOf([
    ...filesIn('.', { recursive: false }).filter((name) => /\.(json|mjs)$/.test(name)),
    ...['src', 'demo', 'scripts'].flatMap((folder) => filesIn(folder)),
  ]);
const outputs = () => hashOf(filesIn('dist'));

const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources() + outputs();

/** The whole build, unless neither its sources nor dist/ have changed since the last one. */
export function ensureBuild() {
  if (isBuilt()) return console.error('dist/ is up to date.');
  console.error('Building dist/…');
  const builtFrom = sources();
  run('node scripts/build.mjs');
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, builtFrom + outputs());
}

/** What test/node imports from dist/, in a second or two: no types, standalone scripts or site. */
export async function ensureModules() {
  if (isBuilt()) return;
  for (const name of readdirSync('src')) rmSync(`dist/${name}`, { recursive: true, force: true });
  await build({
    entryPoints: filesIn('src').filter((path) => /(?<!\.d)\.ts$/.test(path)),
    outdir: 'dist',
    outbase: 'src',
    target: 'es2022',
  });
  const { packedScripts } = await import('../build/packed-scripts.mjs');
  writeFileSync('dist/packing/scripts.json', JSON.stringify(await packedScripts()));
}
