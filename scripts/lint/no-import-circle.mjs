// The published rules for this pass over `import type`, by which a circle is as hard to read.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

function fileFor(specifier, from) {
  if (!specifier.startsWith('.')) return undefined;
  const path = resolve(dirname(from), specifier);
  return [path.replace(/\.js$/, '.ts'), path].find(existsSync);
}

const importsByText = new Map();

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  if (!importsByText.has(text)) importsByText.set(text, ts.preProcessFile(text).importedFiles);
  return importsByText.get(text).flatMap(({ fileName }) => fileFor(fileName, file) ?? []);
}

/** The files from `file` to `goal`, if imports lead there. */
function routeTo(goal, file, visited) {
  if (file === goal) return [file];
  if (visited.has(file)) return undefined;
  visited.add(file);
  for (const next of importsOf(file)) {
    const route = routeTo(goal, next, visited);
    if (route) return [file, ...route];
  }
  return undefined;
}

export const noImportCircle = {
  meta: { type: 'problem', schema: [], messages: { circle: 'Imports form a circle: {{route}}' } },
  create(context) {
    const { filename } = context;
    const visited = new Set();
    function check({ source }) {
      const file = source && fileFor(source.value, filename);
      const route = file && routeTo(filename, file, visited);
      if (!route) return;
      const names = route.map((path) => relative(dirname(filename), path));
      context.report({ node: source, messageId: 'circle', data: { route: names.join(' → ') } });
    }
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};
