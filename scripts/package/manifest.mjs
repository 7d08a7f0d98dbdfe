// Describes the tags in the Custom Elements Manifest format. Types and prose come from the compiler;
// attributes and defaults come from the running classes, since settings are built by calls that no
// static analyzer follows.
import { build } from 'esbuild';
import { entries } from '../widgets.mjs';
import { cssProperties, eventTypes, readTags } from './source.mjs';

async function loadSource() {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './src/index.ts'; export * from './src/locales/english.ts';",
      resolveDir: '.',
    },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { inEnglish, ...classes } = await loadSource();

/** Adds to a field what Lit knows of it. */
function withAttribute(field, { observedAttributes, elementProperties }) {
  const options = elementProperties.get(field.name) ?? {};
  const attribute = options.attribute ?? field.name;
  if (!observedAttributes.includes(attribute)) return field;
  const fallback = options.type === Boolean ? false : options.fallback;
  const reflects = options.reflect || undefined;
  return { ...field, attribute, reflects, default: JSON.stringify(fallback) };
}

function declarationOf({ tagName, name, description, members, notes }, element) {
  const noted = (kind) => notes.filter((note) => note.kind === kind);
  const named = ({ name, description }) => ({ name, description });

  // An attribute that Lit does not observe is documented on the class, and reflected by the tag.
  const reflected = noted('attr').map((note) => ({
    ...named(note),
    type: { text: note.type },
    fieldName: members.find((member) => member.name === note.name)?.name,
  }));
  const fields = members.map((member) =>
    reflected.some(({ fieldName }) => fieldName === member.name)
      ? { ...member, attribute: member.name, reflects: true }
      : withAttribute(member, element),
  );
  const settings = element.observedAttributes.filter(
    (attribute) => !reflected.some(({ name }) => name === attribute),
  );
  const observed = settings.map((attribute) => {
    const field = fields.find((member) => member.attribute === attribute);
    if (!field) throw new Error(`<${tagName}>: the attribute ${attribute} has no public property.`);
    const { expected } = element.elementProperties.get(field.name);
    return {
      name: attribute,
      description: field.description + (expected ? ` Must be ${inEnglish(expected)}.` : ''),
      type: { text: field.type.text.replace(' | undefined', '') },
      default: field.default,
      fieldName: field.name,
    };
  });
  const events = noted('fires').map((note) => {
    const event = eventTypes.get(note.name);
    if (!event) throw new Error(`<${tagName}>: ${note.name} is not a typed event.`);
    return { ...event, description: note.description ?? event.description };
  });

  return {
    kind: 'class',
    customElement: true,
    name,
    tagName,
    description,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...observed, ...reflected],
    members: fields,
    events,
    slots: noted('slot').map(named),
    cssParts: noted('csspart').map(named),
    cssProperties,
  };
}

function moduleOf(widget) {
  const path = `dist/elements/${widget}/index.js`;
  const declarations = readTags(widget).map((tag) => declarationOf(tag, classes[tag.name]));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

function checkIsComplete(modules) {
  const tags = modules.flatMap((module) => module.declarations);
  for (const { tagName, members, events } of tags) {
    const bare = [...members, ...events].find(({ description }) => !description);
    if (bare) throw new Error(`<${tagName}>: ${bare.name} needs a doc comment, or @internal.`);
  }
  for (const name of eventTypes.keys()) {
    const isListed = tags.some(({ events }) => events.some((event) => event.name === name));
    if (!isListed) throw new Error(`No tag has "@fires ${name}".`);
  }
}

export function createManifest() {
  const modules = entries.map(moduleOf);
  checkIsComplete(modules);
  return { schemaVersion: '1.0.0', modules };
}
