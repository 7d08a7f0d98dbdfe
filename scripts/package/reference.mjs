// Lays a Custom Elements Manifest out as the manual's reference page.
import { scriptOf } from '../widgets.mjs';

const code = (text) => (text ? `\`${text}\`` : '');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

const table = (headings, rows) =>
  rows.length ? [headings, headings.map(() => '-'), ...rows].map(row).join('\n') : '';

function signature({ name, parameters, return: { type } }) {
  const list = parameters.map((p) => `${p.name}${p.optional ? '?' : ''}: ${p.type.text}`);
  return `${name}(${list.join(', ')})${type.text === 'void' ? '' : `: ${type.text}`}`;
}

function tagSection({ tagName, name, description, attributes, members, slots, cssParts }) {
  const list = (heading, items, label) =>
    table(
      [heading, 'Description'],
      items.map((item) => [label(item), item.description]),
    );
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    `### \`<${tagName}>\``,
    `${description} Its class is \`${name}\`.`,
    table(
      ['Attribute', 'Property', 'Type', 'Default', 'Description'],
      attributes.map((attribute) => [
        ...[attribute.name, attribute.fieldName, attribute.type.text, attribute.default].map(code),
        attribute.description,
      ]),
    ),
    table(
      ['Property', 'Type', 'Access', 'Description'],
      members
        .filter(({ kind, attribute }) => kind === 'field' && !attribute)
        .map((field) => [
          code(field.name),
          code(field.type.text),
          field.readonly ? 'read' : 'read, write',
          field.description,
        ]),
    ),
    list('Method', methods, (method) => code(signature(method))),
    list('Slot', slots, (slot) => code(slot.name) || 'Default'),
    list('Part', cssParts, (part) => code(part.name)),
  ];
}

/** One table for a widget, since its tags share their events. */
function eventTable(tags) {
  const events = new Map(tags.flatMap((tag) => tag.events).map((event) => [event.name, event]));
  const sources = (name) =>
    tags
      .filter((tag) => tag.events.some((event) => event.name === name))
      .map((tag) => tag.tagName.replace(/^\w+-/, ''))
      .join(', ');
  const hasManyTags = tags.length > 1;
  return table(
    ['Event', '`detail`', ...(hasManyTags ? ['Heard on'] : []), 'Description'],
    [...events.values()].map(({ name, type, description }) => [
      code(name),
      code(type.text.slice('CustomEvent<'.length, -1)),
      ...(hasManyTags ? [sources(name)] : []),
      description,
    ]),
  );
}

function widgetSection({ path, declarations }) {
  const widget = path.split('/').at(-2);
  return [
    `## ${widget}`,
    `Import \`classroom-arcade/${widget}\`, or load \`dist/standalone/${scriptOf(widget)}.js\`. [Manual](../teachers/${widget}.md).`,
    ...declarations.flatMap(tagSection),
    `### Events of ${widget}`,
    eventTable(declarations),
  ];
}

export function referencePage({ modules }) {
  const { cssProperties } = modules[0].declarations[0];
  const blocks = [
    '<!-- Written by `npm run reference` from the JSDoc in src/elements. Edit that, not this. -->',
    '# Reference',
    'Every tag, as in [custom-elements.json](../../custom-elements.json). A value that breaks a "Must be" gives one console warning, and the default. Every event bubbles and crosses shadow roots.',
    ...modules.flatMap(widgetSection),
    '## Custom properties',
    'These apply to every tag. See [Theming](embedding.md#theming).',
    table(
      ['Property', 'Default', 'Description'],
      cssProperties.map((property) => [
        code(property.name),
        code(property.default),
        property.description,
      ]),
    ),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
