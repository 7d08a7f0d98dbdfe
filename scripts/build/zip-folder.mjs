import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The zip holds one folder, called `name`. Call it once the package is built. */
export async function zipFolder(folder, name, output) {
  const { writeZip } = await import('../../dist/packing/zip.js');
  const files = readdirSync(folder, { recursive: true })
    .sort()
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [`${name}/${path.replaceAll(sep, '/')}`, readFileSync(join(folder, path))]);
  writeFileSync(output, await writeZip(Object.fromEntries(files)));
}
