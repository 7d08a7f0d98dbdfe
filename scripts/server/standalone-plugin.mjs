import { build } from 'esbuild';
import { entryOf, widgets } from '../widgets.mjs';

/** Bundles dist/standalone/NAME.js from the source on each request, so the demo needs no build. */
export const standalonePlugin = {
  name: 'standalone',
  async serve({ path }) {
    const name = /^\/dist\/standalone\/(.+)\.js$/.exec(path)?.[1];
    if (name !== 'all' && !widgets.includes(name)) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`src/${entryOf(name)}.ts`],
      bundle: true,
      target: 'es2022',
      write: false,
    });
    return outputFiles[0].text;
  },
};
