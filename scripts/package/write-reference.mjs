// Writes custom-elements.json and the reference page. With --check, fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createManifest } from './manifest.mjs';
import { referencePage } from './reference.mjs';

const manifest = createManifest();
const files = {
  'custom-elements.json': JSON.stringify(manifest),
  'docs/developers/reference.md': referencePage(manifest),
};

for (const [filepath, draft] of Object.entries(files)) {
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} is stale. Run "npm run reference" and commit the result.`);
    process.exitCode = 1;
  }
}
