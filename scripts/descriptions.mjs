// Gathers what each widget's description.ts exports, for Node, the site and the browser tests.
import { build } from 'esbuild';
import { entries, scriptOf, widgets } from './widgets.mjs';

/** A module whose default export lists every widget's `description`, or every entry's `trial`. */
function listOf(kind) {
  const names = kind === 'trial' ? entries : widgets;
  const imports = names.map(
    (name, index) =>
      `import { ${kind} as w${index} } from './src/elements/${name}/description.ts';`,
  );
  const items = names.map(
    (name, index) => `{ name: '${name}', bundle: '${scriptOf(name)}', ...w${index} }`,
  );
  const sorted = kind === 'description' ? '.sort((a, b) => a.order - b.order)' : '';
  return { contents: `${imports.join('')} export default [${items}]${sorted};`, resolveDir: '.' };
}

async function bundledList(kind) {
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
/** With the assignment's, for the tables that every tag must pass. */
export const allTrials = await load('trial');
export const trials = allTrials.filter(({ name }) => widgets.includes(name));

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
