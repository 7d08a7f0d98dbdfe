// Bundles the site's scripts and style sheets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { descriptionsPlugin } from '../descriptions.mjs';
import { packedScriptsPlugin } from './packed-scripts.mjs';

/** Gives `import source from 'worker:./x.ts'` the bundled text of that worker. */
const workerPlugin = {
  name: 'workers',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice('worker:'.length)),
      namespace: 'worker',
    }));
    onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => ({
      contents: await bundle(path),
      loader: 'text',
    }));
  },
};

/** Their licenses must go with them, and their code has no comment that would keep it. */
const CREDITED = ['@zip.js/zip.js', 'papaparse'];

const licenseOf = (name) =>
  `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}*/\n`;

export async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2022',
    plugins: [descriptionsPlugin, workerPlugin, packedScriptsPlugin],
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs);
  const used = CREDITED.filter((name) => inputs.some((path) => path.includes(`/${name}/`)));
  return outputFiles[0].text + used.map(licenseOf).join('');
}
