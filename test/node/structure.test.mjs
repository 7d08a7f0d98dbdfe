import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Linter } from 'eslint';
import ts from 'typescript';
import { parser } from 'typescript-eslint';
import { noImportCircle } from '../../scripts/lint/no-import-circle.mjs';
import { useFolder } from '../pages/support.mjs';

const folder = useFolder();

it('the lint finds a circle of imports, also one of types alone', () => {
  const lint = (sources) => {
    for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
    const config = {
      files: ['*.ts'],
      languageOptions: { parser },
      plugins: { local: { rules: { circle: noImportCircle } } },
      rules: { 'local/circle': 'error' },
    };
    const found = new Linter({ cwd: folder }).verify(sources['a.ts'], config, join(folder, 'a.ts'));
    return found.map(({ message }) => message);
  };
  const sources = {
    'a.ts': "import type { B } from './b.js';",
    'b.ts': "export * from './c.js';",
    'c.ts': '',
  };
  assert.deepEqual(lint(sources), []);
  assert.deepEqual(lint({ ...sources, 'c.ts': "import type { A } from './a.js';" }), [
    'Imports form a circle: b.ts → c.ts → a.ts',
  ]);
});

function* textsIn(node) {
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) yield node.text;
  for (const child of node.getChildren()) yield* textsIn(child);
}

it('no sentence stands in the model or in an element', () => {
  const isSentence = (text) =>
    /(^|>)\s*[A-Z][a-z]+( [a-z]+){2}|( [a-z]{2,}){3}\.(\s*<|$)/.test(text);
  assert.ok(
    ['The file is empty', 'the file ends too soon.', '<p>Place a point</p>'].every(isSentence),
  );
  const found = ['src/model', 'src/elements']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => join(root, path)))
    .filter((path) => path.endsWith('.ts') && !path.endsWith('description.ts'))
    .flatMap((path) => [
      ...textsIn(ts.createSourceFile(path, readFileSync(path, 'utf8'), 'latest', true)),
    ])
    .filter(isSentence);
  assert.deepEqual(found, []);
});

it('every sentence in the catalogs has a code of its own', async () => {
  const codes = [];
  for (const name of readdirSync('dist/locales/en').filter((file) => file.endsWith('.js'))) {
    const sections = Object.values(await import(`../../dist/locales/en/${name}`));
    for (const entry of sections.flatMap(Object.values))
      codes.push((entry.code ? entry : entry({})).code);
  }
  assert.ok(codes.length > 400);
  assert.deepEqual(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});
