// Gathers what each widget's description.ts exports, for Node, the site and the browser tests.
import { build } from 'esbuild';
import { widgets } from './widgets.mjs';

/** A module whose default export lists every widget's `description` or `trial`, with its `name`. */
function listOf(kind) {
  const imports = widgets.map(
    (name, index) =>
      `import { ${kind} as w${index} } from './src/elements/${name}/description.ts';`,
  );
  const items = widgets.map((name, index) => `{ name: '${name}', ...w${index} }`);
  const sorted = kind === 'description' ? '.sort((a, b) => a.order - b.order)' : '';
  return { contents: `${imports.join('')} export default [${items}]${sorted};`, resolveDir: '.' };
}

export async function bundledList(kind) {
  const { outputFiles } = await build({
    stdin: listOf(kind),
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

const load = async (kind) =>
  (await import(`data:text/javascript,${encodeURIComponent(await bundledList(kind))}`)).default;

export const descriptions = await load('description');
export const trials = await load('trial');

/** Lets the site's scripts import 'widget-descriptions'. */
export const descriptionsPlugin = {
  name: 'descriptions',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^widget-descriptions$/ }, ({ path }) => ({ path, namespace: 'list' }));
    onLoad({ filter: /./, namespace: 'list' }, () => listOf('description'));
  },
};

/** Lets browser tests import '/widget-trials.js'. */
export const trialsPlugin = {
  name: 'trials',
  serve: ({ path }) => (path === '/widget-trials.js' ? bundledList('trial') : undefined),
};
