import { transformSync } from 'esbuild';
import MagicString from 'magic-string';

function* taggedTemplates(node) {
  if (node.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node).flat()) {
    if (child?.type) yield* taggedTemplates(child);
  }
}

/** A run of white space renders as one space, so that is all this removes, besides the padding in tags. */
const minifyMarkup = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/(^|") (\/?>)/g, '$1$2')
    .replace(
      / ?(<\/?(?:div|p|section|header|footer|dialog|form|h\d|[dou]l|d[dt]|li|table|thead|tbody|t[rdh]|g|path|rect|circle|defs|stop)\b)/g,
      '$1',
    );

/** Rollup plugin that minifies the contents of Lit's html, svg and css templates. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules/lit') || id.includes('node_modules/@lit')) return null;
    const output = new MagicString(code);
    for (const { tag, quasi } of taggedTemplates(this.parse(code))) {
      if (!['html', 'svg', 'css'].includes(tag.name)) continue;
      const isWholeSheet = tag.name === 'css' && quasi.quasis.length === 1;
      for (const { start, end, value } of quasi.quasis) {
        if (start === end) continue;
        const minified = isWholeSheet
          ? transformSync(value.raw, { loader: 'css', minify: true, charset: 'utf8' }).code.trim()
          : minifyMarkup(value.raw);
        output.update(start, end, minified);
      }
    }
    return output.toString();
  },
});
