import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';

export const examples = { react: 'examples/react/main.tsx', vue: 'examples/vue/main.js' };

const compilerOptions = { isCustomElement: (tag) => tag.includes('-') };

const vueFiles = {
  name: 'vue',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.vue$/ }, async ({ path }) => {
      const { descriptor } = parse(await readFile(path, 'utf8'), {
        templateParseOptions: compilerOptions,
      });
      const options = { id: path, inlineTemplate: true, templateOptions: { compilerOptions } };
      return { contents: compileScript(descriptor, options).content };
    }),
};

/** An example as one classic script. It is a development build, so the framework's warnings show. */
export async function bundleExample(name, plugins = []) {
  const { outputFiles } = await build({
    entryPoints: [examples[name]],
    bundle: true,
    jsx: 'automatic',
    define: {
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    plugins: [vueFiles, ...plugins],
    write: false,
  });
  return outputFiles[0].text;
}
