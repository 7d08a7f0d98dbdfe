import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { parseAssignment } from '../../dist/model/homework/assignment.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const blocksIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/** Markdown takes `>` for a quotation and a blank line for the end of the markup. WordPress ends a tag at any `>`. */
const breaksWhenPasted = (code) =>
  /^\s*>|\n\s*\n|=("[^"]*[<>][^"]*"|'[^']*[<>][^']*')/m.test(
    code.replace(/(?<=<script[^>]*>).*?(?=<\/script>)/gs, ''),
  );

it('every HTML snippet in the manual survives Markdown and WordPress', () => {
  assert.ok(['<a\n></a>', '<a b="x > 6"></a>', '<a>\n\n</a>'].every(breaksWhenPasted));
  const snippets = PAGES.flatMap((page) => blocksIn(page, 'html'));
  assert.ok(snippets.length > 10);
  assert.deepEqual(snippets.filter(breaksWhenPasted), []);
});

it("the manual's assignment has no fault", () => {
  assert.equal(parseAssignment(blocksIn('docs/teachers/homework.md', 'json')[0]).tasks.length, 2);
});

it('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  assert.deepEqual(broken, []);
});
