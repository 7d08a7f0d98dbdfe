import { readdirSync } from 'node:fs';

/** Each folder of src/elements but `shared` is an entry of the package. */
export const entries = readdirSync(new URL('../src/elements', import.meta.url)).filter(
  (name) => name !== 'shared',
);

/** The games, each with a standalone script. An assignment holds them all, and so is only in `all`. */
export const widgets = entries.filter((name) => name !== 'assignment');

/** The entry of a standalone script, relative to `src` or `dist` and without its extension. */
export const entryOf = (name) => (name === 'all' ? 'index' : `elements/${name}/index`);
