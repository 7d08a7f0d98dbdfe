// Builds the pieces from which a packed page's script is joined (see src/packing/scripts.ts).
import { basename, relative, sep } from 'node:path';
import { readdirSync } from 'node:fs';
import { build, transform } from 'esbuild';
import { entryOf, widgets } from '../widgets.mjs';
import { catalogOf, languages, languageScript } from './languages.mjs';

const PAGES = { plain: 'src/packing/page/plain.ts', scorm: 'src/packing/page/scorm.ts' };

const tags = Object.fromEntries(widgets.map((name) => [name, `src/${entryOf(name)}.ts`]));
const checks = readdirSync('src/model', { recursive: true })
  .map((path) => `src/model/${path.replaceAll(sep, '/')}`)
  .filter((path) => basename(path) === 'check.ts');
const optional = [...Object.values(tags), ...checks];

/** The files that name every widget, and use one only when a task does. */
const SWITCHBOARDS = /[\\/](check-work|task-tag|lms[\\/]credit)\.ts$/;

const pieceOf = (source) => source.replace(/^src\/|\.ts$/g, '').replaceAll('/', '-');

/** Leaves a switchboard's imports of widgets to be met, or not, when the pieces are joined. */
const optionalWidgets = {
  name: 'optional-widgets',
  setup({ onResolve }) {
    onResolve({ filter: /\/(check|index)\.js$/ }, ({ path, importer, resolveDir }) => {
      const source = relative('.', `${resolveDir}/${path}`)
        .replaceAll(sep, '/')
        .replace(/js$/, 'ts');
      if (!SWITCHBOARDS.test(importer) || !optional.includes(source)) return undefined;
      return { path: `./${pieceOf(source)}.js`, external: true };
    });
  },
};

const nameOf = (output) => `./${basename(output)}`;

const packedLanguage = async (lang) => [
  lang,
  { script: await languageScript(lang), needsScript: catalogOf(lang)['packedPage.needsScript'] },
];

export async function packedScripts() {
  const sources = [...Object.values(PAGES), ...optional];
  const { outputFiles, metafile } = await build({
    entryPoints: Object.fromEntries(sources.map((source) => [pieceOf(source), source])),
    outdir: 'pieces',
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
    legalComments: 'none',
    target: 'es2022',
    plugins: [optionalWidgets],
    metafile: true,
    write: false,
  });

  /** A source's own piece, and all that it cannot run without. */
  function outputsFor(source) {
    const found = new Set([`pieces/${pieceOf(source)}.js`]);
    for (const output of found) {
      for (const { path, external } of metafile.outputs[output].imports) {
        if (!external) found.add(path);
      }
    }
    return [...found];
  }

  /** A widget's check is the one from which its tag has its `result`. */
  function outputsOfWidget(name) {
    const outputs = outputsFor(tags[name]);
    const own = checks.filter((check) =>
      outputs.some((path) => metafile.outputs[path].inputs[check]),
    );
    if (!own.length) throw new Error(`${name} imports no check.ts from src/model.`);
    return [...new Set([...outputs, ...own.flatMap(outputsFor)])];
  }

  const pieces = {};
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, { format: 'cjs', minify: true, target: 'es2022' });
    pieces[nameOf(path)] = code;
  }
  return {
    pieces,
    plain: outputsFor(PAGES.plain).map(nameOf),
    scorm: outputsFor(PAGES.scorm).map(nameOf),
    widgets: Object.fromEntries(widgets.map((name) => [name, outputsOfWidget(name).map(nameOf)])),
    languages: Object.fromEntries(await Promise.all(languages.map(packedLanguage))),
  };
}

/** Gives a script of the site `import scripts from 'packed-scripts'`. */
export const packedScriptsPlugin = {
  name: 'packed-scripts',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^packed-scripts$/ }, ({ path }) => ({ path, namespace: path }));
    onLoad({ filter: /./, namespace: 'packed-scripts' }, async () => ({
      contents: JSON.stringify(await packedScripts()),
      loader: 'json',
    }));
  },
};
