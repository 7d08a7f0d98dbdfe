import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { nodesOfType } from './syntax-tree.mjs';

const NOTICE = '/*! Classroom Arcade, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */';

/** Rollup plugins. Each minifier finds what the other misses, and one keyword compresses better than two. */
export const minifyCode = () => [
  {
    name: 'esbuild',
    renderChunk(code) {
      const output = new MagicString(code);
      for (const { kind, start } of nodesOfType(this.parse(code), 'VariableDeclaration')) {
        if (kind === 'const') output.update(start, start + kind.length, 'let');
      }
      return transformSync(output.toString(), { minify: true, target: 'es2022' }).code;
    },
  },
  terser({
    ecma: 2022,
    compress: { passes: 3, keep_fargs: false },
    // ASCII works whatever character set the host page declares.
    format: { ascii_only: true, comments: false, preamble: NOTICE },
  }),
];
