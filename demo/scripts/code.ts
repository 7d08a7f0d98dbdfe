// The text that a teacher takes away from the builder.
import { attributesOf, idFor } from './mount.js';
import type { Values, Widget } from './widgets.js';

/** Within quotes, `<` and `>` mean nothing to HTML, and a goal reads better with them. */
const quoted = (value: string | number) =>
  `"${String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

function openingTag(tag: string, attributes: [string, string | number][]) {
  const parts = attributes.map(([name, value]) => `${name}=${quoted(value)}`);
  const oneLine = `<${[tag, ...parts].join(' ')}>`;
  return oneLine.length <= 72 ? oneLine : `<${[tag, ...parts].join('\n  ')}\n>`;
}

export function snippet(widget: Widget, values: Values): string {
  const lines = [
    `<script src="${widget.name}.js"></script>`,
    `${openingTag(widget.tag, attributesOf(widget, values))}</${widget.tag}>`,
  ];
  // A script's text has no escapes. Only a save's title and comments can hold a `<`.
  if (values.save)
    lines.push(
      `<script type="text/plain" id="${idFor(values.save)}">`,
      values.save.replaceAll('<', '‹'),
      '</script>',
    );
  return lines.join('\n');
}

/** Long texts go in the fragment, which no server sees and so none can find too long. */
export function embedAddress({ name, options, texts = [] }: Widget, values: Values): string {
  const pairs = (names: string[]) =>
    names.filter((key) => values[key]).map((key) => [key, values[key]!]);
  const address = new URL('embed.html', location.href);
  address.search = new URLSearchParams([
    ['widget', name],
    ...pairs(options.map((option) => option.attribute)),
  ]).toString();
  address.hash = new URLSearchParams(pairs(texts.map((text) => text.name))).toString();
  return address.href;
}

export function iframeCode(widget: Widget, values: Values): string {
  const { title, frame } = widget;
  const { width, height, phoneHeight } = frame;
  const styles = ['max-width: 100%', 'border: 0'];
  // A style attribute has no media queries, but this steps from one height to the other at 660px.
  if (phoneHeight)
    styles.push(`height: clamp(${height}px, (660px - 100vw) * 999, ${phoneHeight}px)`);
  return `${openingTag('iframe', [
    ['src', embedAddress(widget, values)],
    ['title', title],
    ['width', width],
    ['height', height],
    ['allow', 'clipboard-write'],
    ['style', styles.join('; ')],
  ])}</iframe>`;
}
