import { readdirSync } from 'node:fs';

/** Each folder of src/elements but `shared` is a widget, with an entry and a standalone script. */
export const widgets = readdirSync(new URL('../src/elements', import.meta.url)).filter(
  (name) => name !== 'shared',
);

/** The entry of a standalone script, relative to `src` or `dist` and without its extension. */
export const entryOf = (name) => (name === 'all' ? 'index' : `elements/${name}/index`);
