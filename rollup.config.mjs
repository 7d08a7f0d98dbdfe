import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifyCode } from './scripts/build/minify-code.mjs';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { entryOf, widgets } from './scripts/widgets.mjs';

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
    minifyCode(),
  ],
}));
