import { mkdirSync, writeFileSync } from 'node:fs';
import { bundleExample, examples } from './examples.mjs';

for (const name of Object.keys(examples)) {
  mkdirSync(`examples/${name}/dist`, { recursive: true });
  writeFileSync(`examples/${name}/dist/main.js`, await bundleExample(name));
  console.log(`Open examples/${name}/index.html in a browser.`);
}
