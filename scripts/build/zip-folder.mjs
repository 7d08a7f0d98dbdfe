import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';

/** The zip holds one folder, called `name`. */
export async function zipFolder(folder, name, output) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const path of readdirSync(folder, { recursive: true }).sort()) {
    if (!statSync(join(folder, path)).isFile()) continue;
    const content = new Uint8ArrayReader(new Uint8Array(readFileSync(join(folder, path))));
    await writer.add(`${name}/${path.replaceAll(sep, '/')}`, content);
  }
  writeFileSync(output, await writer.close());
}
