import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { nodesOfType } from './syntax-tree.mjs';

/** White space beside these tags never shows. */
const BLOCK_TAG = String.raw`</?(?:div|p|section|header|footer|dialog|form|h\d|[dou]l|d[dt]|li|table|thead|tbody|t[rdh]|g|path|rect|circle|defs|stop)\b`;
const BEFORE_BLOCK_TAG = new RegExp(` (?=${BLOCK_TAG})`, 'g');
const AFTER_BLOCK_TAG = new RegExp(`(${BLOCK_TAG}[^<>]*>) `, 'g');

const minifyMarkup = (text) =>
  text
    .replace(/[ \n]+/g, ' ')
    .replace(/(^|") (\/?>)/g, '$1$2')
    .replace(BEFORE_BLOCK_TAG, '')
    .replace(AFTER_BLOCK_TAG, '$1')
    .replace(/( [\w-]+)="([\w-]+)"(?=[ >])/g, '$1=$2')
    // Terser leaves tagged templates alone, and only ASCII survives any page's character set.
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const minifyCss = (text) => transformSync(text, { loader: 'css', minify: true }).code.trim();

/**
 * Rollup plugin that minifies Lit's html, svg and css templates. It also gathers the style sheets at
 * the top of the bundle, where gzip's 32 kB window can see what they have in common.
 */
export function minifyTemplates() {
  const sheets = new Map();
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (id.includes('node_modules')) return null;
      const output = new MagicString(code);
      for (const { tag, quasi } of nodesOfType(this.parse(code), 'TaggedTemplateExpression')) {
        if (tag.name === 'css' && quasi.quasis.length === 1) {
          const name = `${id}:${quasi.start}`;
          sheets.set(name, minifyCss(quasi.quasis[0].value.cooked));
          output.update(quasi.start, quasi.end, `([SHEETS[${JSON.stringify(name)}]])`);
        } else if (['html', 'svg', 'css'].includes(tag.name)) {
          for (const { start, end, value } of quasi.quasis) {
            if (start < end) output.update(start, end, minifyMarkup(value.raw));
          }
        }
      }
      return output.toString();
    },
    // Modules load in no fixed order, so the sheets are numbered only now, to keep builds alike.
    renderChunk(code) {
      const used = [];
      const numbered = code.replace(
        /SHEETS\[(".*?")\]/g,
        (_, name) => `SHEETS[${used.push(sheets.get(JSON.parse(name))) - 1}]`,
      );
      return numbered.replace(
        "'use strict';",
        (strict) => `${strict}const SHEETS=${JSON.stringify(used)};`,
      );
    },
  };
}
