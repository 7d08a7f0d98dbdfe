import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nextPaint, serve, useBrowser, useFolder } from './support.mjs';

const open = useBrowser();
const folder = useFolder();

const SCRIPT = 'dist/standalone/simplecity.js';
const TAGS =
  '<simplecity-menu></simplecity-menu><simplecity-map></simplecity-map><simplecity-side-menu></simplecity-side-menu>';
const SAVE = '2\n75\n4\n0\n2\n3\n5 12\n';

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const openFromDisk = (markup, options) =>
  open(
    pathToFileURL(
      fileOf('page.html', `<script src="${pathToFileURL(resolve(SCRIPT))}"></script>${markup}`),
    ).href,
    options,
  );

const push = (page, name) => page.getByRole('button', { name, exact: true }).click();

it('from disk, a desktop save is loaded, played on and downloaded', async () => {
  // Without the save dialog, which no driver can work, as in Firefox and Safari.
  const page = await openFromDisk(TAGS, {
    prepare: (blank) => blank.addInitScript(() => delete window.showSaveFilePicker),
  });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), push(page, 'Load Game')]);
  await chooser.setFiles(fileOf('city.txt', SAVE.replaceAll('\n', '\r\n')));
  await push(page, 'Next');
  const [download] = await Promise.all([page.waitForEvent('download'), push(page, 'Save Game')]);
  assert.equal(readFileSync(await download.path(), 'utf8'), '2\n99\n5\n0\n2\n3\n5 46\n');
  assert.deepEqual(page.errors, []);
});

it('from disk, a src URL points to src="#id", which may stand later in the page', async () => {
  const page = await openFromDisk(`<simplecity-game src="city.txt"></simplecity-game>
    <simplecity-game src="#town"></simplecity-game><script type="text/plain" id="town">${SAVE}</script>`);
  await page.getByRole('alert').getByText('src="#id"').waitFor();
  await page.getByText('$75', { exact: false }).first().waitFor();
});

it('a reload comes back to the same city, with its history', async () => {
  const page = await openFromDisk(
    '<simplecity-game size="10" storage-key="lesson"></simplecity-game>',
  );
  await push(page, '+10 turns');
  await push(page, 'Next');
  await page.reload();
  await push(page, 'Undo');
  assert.equal(await page.locator('simplecity-game').evaluate((game) => game.city.turn), 11);
});

it('in a sandboxed frame, Save Game offers the text to copy', async () => {
  const { origin } = await serve('.', {
    '/frame.html': {
      body: `<script src="${SCRIPT}"></script><simplecity-game size="1"></simplecity-game>`,
    },
    '/page.html': {
      body: '<iframe sandbox="allow-scripts" src="frame.html" width="900" height="800"></iframe>',
    },
  });
  const frame = (await open(`${origin}/page.html`)).frameLocator('iframe');
  await push(frame, 'Save Game');
  assert.equal(
    await frame.getByRole('textbox', { name: 'Save text' }).inputValue(),
    '1\n150\n1\n0\n',
  );
});

it('tags that arrive slowly are waited for', async (context) => {
  let sendRest;
  const server = createServer((request, response) => {
    if (request.url !== '/') return void response.end();
    response.writeHead(200, { 'content-type': 'text/html' });
    response.write(
      `<!doctype html><script>${readFileSync(SCRIPT)}</script><simplecity-game><simplecity-map></simplecity-map>`,
    );
    sendRest = () => response.end('<simplecity-menu></simplecity-menu></simplecity-game>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const page = await open('about:blank');
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  await page.locator('simplecity-map').waitFor({ state: 'attached' });
  await nextPaint(page);
  sendRest();
  await page.getByRole('button', { name: 'New Game' }).waitFor();
  assert.equal(await page.locator('simplecity-map').count(), 1);
});
