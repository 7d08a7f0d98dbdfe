// What the TypeScript compiler knows of the tags: their public members, events and JSDoc.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const checker = ts.createProgram(['src/index.ts'], options).getTypeChecker();

/** `{type} name - description`, each part optional. */
const NOTE = /^(?:\{(?<type>.+?)\} )?(?<name>[a-z][\w-]*|)(?: ?- (?<description>.+))?$/s;
const LIFECYCLE = ['connectedCallback', 'disconnectedCallback', 'requestUpdate'];
const TYPE_FORMAT =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

const fileOf = (symbol) => symbol.declarations[0].getSourceFile().fileName;
const isOurs = (symbol) => !fileOf(symbol).includes('node_modules');
const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);

/** Spells out unions of strings, whose aliases mean nothing to a reader. */
function textOf(type) {
  const isChoice = type.isUnion() && type.types.every((member) => member.isStringLiteral());
  return isChoice
    ? type.types.map(({ value }) => `'${value}'`).join(' | ')
    : checker.typeToString(type, undefined, TYPE_FORMAT);
}

/** What the entries add to one of the DOM's global interfaces. */
function additionsTo(name) {
  const symbol = checker.resolveName(name, undefined, ts.SymbolFlags.Interface, false);
  return checker.getDeclaredTypeOfSymbol(symbol).getProperties().filter(isOurs);
}

function detailText(type) {
  if (type.isUnion()) return type.types.map(detailText).reverse().join(' | ');
  const fields = type
    .getProperties()
    .map((field) =>
      field.flags & ts.SymbolFlags.Optional
        ? `${field.name}?: ${textOf(typeOf(field).getNonNullableType())}`
        : `${field.name}: ${textOf(typeOf(field))}`,
    );
  return fields.length ? `{ ${fields.join('; ')} }` : textOf(type);
}

function isPublic(symbol) {
  const modifiers = ts.getCombinedModifierFlags(symbol.valueDeclaration);
  return (
    isOurs(symbol) &&
    !symbol.name.startsWith('#') &&
    !LIFECYCLE.includes(symbol.name) &&
    !(modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    !symbol.getJsDocTags().some((tag) => tag.name === 'internal')
  );
}

function memberOf(symbol) {
  const member = { name: symbol.name, description: docOf(symbol) };
  if (symbol.flags & ts.SymbolFlags.Method) {
    const [signature] = typeOf(symbol).getCallSignatures();
    const parameters = signature.parameters.map(({ name, valueDeclaration }) => ({
      name,
      type: { text: valueDeclaration.type.getText() },
      optional: valueDeclaration.questionToken && true,
    }));
    const type = { text: textOf(signature.getReturnType()) };
    return { kind: 'method', ...member, parameters, return: { type } };
  }
  const readonly = (symbol.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  const type = { text: textOf(typeOf(symbol)) };
  return { kind: 'field', ...member, type, readonly: readonly || undefined };
}

/** A class's own `@` lines, and then those of our classes that it extends. */
const notesOf = (type) => [
  ...ts.getJSDocTags(type.symbol.valueDeclaration),
  ...(type.getBaseTypes() ?? []).filter(({ symbol }) => isOurs(symbol)).flatMap(notesOf),
];

/** The tags that a widget's entry declares. `notes` are the `@` lines of the class's comment. */
export const readTags = (widget) =>
  additionsTo('HTMLElementTagNameMap')
    .filter((tag) => fileOf(tag).endsWith(`/${widget}/index.ts`))
    .map((tag) => {
      const type = typeOf(tag);
      return {
        tagName: tag.name,
        name: type.symbol.name,
        description: docOf(type.symbol),
        members: type.getProperties().filter(isPublic).map(memberOf),
        notes: notesOf(type).map(({ tagName, comment }) => ({
          kind: tagName.text,
          ...NOTE.exec(comment)?.groups,
        })),
      };
    });

export const eventTypes = new Map(
  additionsTo('GlobalEventHandlersEventMap').map((event) => {
    const [detail] = checker.getTypeArguments(typeOf(event));
    const type = { text: `CustomEvent<${detailText(detail)}>` };
    return [event.name, { name: event.name, type, description: docOf(event) }];
  }),
);

/** Every tag takes its look from the one theme. */
export const cssProperties = [
  ...readFileSync('src/elements/shared/theme.ts', 'utf8').matchAll(
    /@cssprop \[(?<name>[\w-]+)=(?<default>.+?)\] - (?<description>.+)/g,
  ),
].map(({ groups }) => ({ ...groups }));
