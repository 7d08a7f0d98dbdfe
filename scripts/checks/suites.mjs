// The jobs that run test files, in Node and in browsers.
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { chromiumPath } from '../browsers/chromium.mjs';

const BUNDLES = 'node_modules/.cache/model-tests';

/** A browser often waits for a frame, so it takes one more than there are cores to keep them busy. */
export const LANES = Number(process.env.LANES ?? Math.min(availableParallelism() + 1, 6));

/** The test files in these folders, or the files themselves. Large ones come first, so that the lanes end together. */
export const testFiles = (...paths) =>
  paths
    .flatMap((path) =>
      statSync(path).isFile()
        ? path
        : readdirSync(path, { recursive: true }).map((name) => join(path, name)),
    )
    .map((path) => join(path).replaceAll(sep, '/'))
    .filter((path) => /\.test\.m?js$/.test(path))
    .sort((a, b) => statSync(b).size - statSync(a).size);

export const inNode = (file) => ({ title: file, command: `node --test-reporter=spec ${file}` });

/** Node 20 reads no TypeScript, so each model test is bundled with the source that it imports. */
export async function modelInNode(files) {
  await build({
    entryPoints: files,
    outdir: BUNDLES,
    outbase: '.',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'es2022',
    sourcemap: true,
  });
  const options = '--enable-source-maps --import ./test/support/in-node.mjs';
  return files.map((file) => ({
    ...inNode(`${options} ${BUNDLES}/${file.replace(/js$/, 'mjs')}`),
    title: file,
  }));
}

export const inEngine = (engine, files, browsers = LANES) => ({
  title: engine,
  command: `npx web-test-runner ${files.join(' ')}`,
  env: { ENGINE: engine, BROWSERS: Math.min(browsers, files.length) },
  isLive: true,
});

/** Finds or installs Chromium once, before the jobs that would each try to. */
export async function prepareChromium() {
  process.env.CHROME_PATH = await chromiumPath().catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
  console.log(`Chromium is ${process.env.CHROME_PATH}`);
}
