import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browserFloor, textParser } from './scripts/lint/browser-floor.mjs';
import { noImportCircle } from './scripts/lint/no-import-circle.mjs';
import { entries, widgets } from './scripts/widgets.mjs';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

/** Pure, and the same in Node and in a browser, so the model may use them. */
const CODECS = 'TextDecoder TextEncoder CompressionStream DecompressionStream atob btoa'.split(' ');

const widgetFolders = (names) => `(?<!model)/(${names.join('|')})/`;

export default defineConfig(
  { ignores: ['**/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-eval': 'error', 'no-new-func': 'error' } },
  {
    plugins: {
      local: { rules: { 'no-import-circle': noImportCircle, 'browser-floor': browserFloor } },
    },
    rules: { 'local/no-import-circle': 'error' },
  },
  { files: ['demo/**/*.{css,html}'], languageOptions: { parser: textParser } },
  {
    files: ['src/**/*.ts', 'demo/**/*.{ts,css,html}'],
    ignores: ['src/cli/**'],
    rules: { 'local/browser-floor': 'error' },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // These drive a browser from Node, and pass it functions to run in the page.
  {
    files: ['test/{pages,floor}/**', 'bench/**', 'scripts/package/check-*.mjs'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
  { files: ['examples/**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['src/elements/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: ['src/elements/**/*.ts'],
    ignores: ['src/elements/shared/{reactive,arcade-element,widget-element}.ts', '**/game-link.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'requestUpdate',
          message: 'Make the state reactive, or change it in the session.',
        },
      ],
    },
  },
  {
    files: ['src/locales/**/*.ts'],
    rules: forbidImports('^[^.]|/(elements|model)/', 'A catalog imports nothing but catalog.ts.'),
  },
  {
    files: ['src/model/**/*.ts'],
    rules: {
      ...forbidImports(
        '^[^.]|/elements/',
        'The model imports nothing but itself and the catalogs.',
      ),
      'no-restricted-globals': [
        'error',
        ...['Date', 'globalThis', ...Object.keys(globals.browser)].filter(
          (name) => !CODECS.includes(name),
        ),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  ['shared', ...widgets].map((folder) => ({
    files: [`src/elements/${folder}/**/*.ts`],
    rules: forbidImports(
      widgetFolders(entries.filter((name) => name !== folder)),
      'No widget imports another; move what both need to elements/shared.',
    ),
  })),
);
