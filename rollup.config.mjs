import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { entryOf, widgets } from './scripts/widgets.mjs';

const NOTICE = '/*! Classroom Arcade, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */';

// Bundles what tsc wrote to dist/.
export default [...widgets, 'all'].map((name) => ({
  input: '\0entry',
  output: { file: `dist/standalone/${name}.js`, format: 'iife' },
  plugins: [
    {
      // An entry without exports leaves no global behind, and lets unused exports drop out.
      name: 'side-effects-only',
      resolveId: (id) => (id === '\0entry' ? id : null),
      load: (id) => (id === '\0entry' ? `import './dist/${entryOf(name)}.js';` : null),
    },
    nodeResolve({ browser: true }),
    minifyTemplates(),
    terser({
      ecma: 2022,
      compress: { passes: 3 },
      // ASCII works whatever character set the host page declares.
      format: { ascii_only: true, comments: false, preamble: NOTICE },
    }),
  ],
}));
