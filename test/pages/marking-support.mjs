import { readFileSync } from 'node:fs';

export const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

export const push = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const see = (page, text) => page.getByText(text).first().waitFor();

/** Through the real file chooser. */
export async function choose(page, label, files) {
  const opened = page.waitForEvent('filechooser');
  await page.getByLabel(label).click();
  await (await opened).setFiles(files);
}

export async function openClass(page, assignment, files) {
  await choose(page, 'Choose the assignment', file('a.json', JSON.stringify(assignment)));
  await see(page, `${assignment.tasks.length} tasks`);
  await choose(page, 'Choose files', files);
  await page.getByRole('table').waitFor();
}

export async function download(page, button) {
  const started = page.waitForEvent('download');
  await push(page, button);
  const saved = await started;
  return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), 'utf8') };
}

/** Each row of the table as "name total". */
export const rowsOf = (page) =>
  page
    .locator('class-table tbody tr')
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          `${row.querySelector('bdi').textContent} ${row.querySelector('.total b').textContent}`,
      ),
    );
