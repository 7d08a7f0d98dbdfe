// Each oracle gives `outcomes`, a row of texts for each source, and the slips that are `refused`.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
const versionOf = (command) => run(command, ['--version']).split('\n')[0];

function python(request) {
  const answer = run('python3', [beside('oracle.py')], { input: JSON.stringify(request) });
  return { version: versionOf('python3'), ...JSON.parse(answer) };
}

const PRELUDE = `#include <stdbool.h>
int abs(int), checked_abs(int), hidden(int), min(int, int), max(int, int);
`;
const SANITIZE = '-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero';

const cFunction = (name, source) => `int ${name}(int x, int y) { return ${source}; }\n`;

const hideValues = (source) =>
  source.replace(/\b(\d\w*|x|y|true|false)\b/g, 'hidden($1)').replaceAll('abs', 'checked_abs');

function casesFile(sources) {
  const functions = sources.map(
    (source, n) =>
      `__attribute__((no_sanitize_undefined)) ${cFunction(`plain${n}`, source)}` +
      cFunction(`watched${n}`, hideValues(source)),
  );
  const table = sources.map((_, n) => `{plain${n}, watched${n}}`);
  return `${PRELUDE}${functions.join('')}int (*const cases[][2])(int, int) = {${table}, {0}};\n`;
}

const gccRefuses = (source) =>
  spawnSync('gcc', ['-fsyntax-only', '-xc', '-'], { input: PRELUDE + cFunction('f', source) })
    .status === 1;

function c({ points, sources, slips }) {
  const cwd = mkdtempSync(join(tmpdir(), 'expression-sample-'));
  try {
    writeFileSync(join(cwd, 'cases.c'), casesFile(sources));
    run('gcc', ['-w', '-c', SANITIZE, 'cases.c'], { cwd });
    run('gcc', ['-w', '-o', 'oracle', beside('oracle.c'), 'cases.o'], { cwd });
    const coordinates = points.flatMap(({ x, y }) => [`${x}`, `${y}`]);
    const rows = run(join(cwd, 'oracle'), coordinates).trim().split(/ ?\n/);
    return {
      version: versionOf('gcc'),
      outcomes: rows.map((row) => row.split(' ')),
      refused: slips.filter(gccRefuses),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const oracles = { python, c };
