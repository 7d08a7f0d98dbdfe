import { data } from './support.mjs';

const featureOf = (name) => data.javascript.builtins[name] ?? data.api[name];

/** A type's name and those of all that it extends, since MDN lists a member under one of them. */
function namesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => namesOf(part, checker));
  const own = checker.getApparentType(type);
  const bases = (own.target ?? own).getBaseTypes() ?? [];
  return [own.symbol?.name ?? '', ...bases.flatMap((base) => namesOf(base, checker))];
}

function memberOf(typeName, member) {
  const name = typeName
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^\w*Iterator\w*$/, 'Iterator');
  const owner = data.javascript.builtins.Intl[name] ?? featureOf(name);
  return owner?.[member] ?? owner?.[`${member}_static`];
}

/**
 * Rule visitors that call `use(node, name, feature)` for each of the platform's globals and members.
 * It goes by TypeScript's types, so `list.toSorted()` is found, and our own `states` is not.
 */
export function scriptFeatures({ parserServices: services }, use) {
  const { program } = services;
  const checker = program.getTypeChecker();
  const isPlatform = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function useMember(node, owner, member) {
    const type = services.getTypeAtLocation(owner).getNonNullableType();
    if (!isPlatform(checker.getApparentType(type).getProperty(member))) return;
    // A class or a namespace, such as `URL` or `Intl`, goes by its own name.
    const names = [...namesOf(type, checker), owner.name ?? ''];
    const name = names.find((name) => memberOf(name, member));
    if (name) use(node, `${name.replace(/Constructor$/, '')}.${member}`, memberOf(name, member));
  }

  return {
    MemberExpression(node) {
      // `a.b?.()` asks first.
      const isAsked = node.parent.optional && node.parent.callee === node;
      if (!node.computed && !isAsked) useMember(node.property, node.object, node.property.name);
    },
    'ObjectPattern > Property'({ key, parent }) {
      if (key.name) useMember(key, parent.parent.init ?? parent, key.name);
    },
    Identifier(node) {
      const { parent, name } = node;
      if (parent.property === node || parent.key === node || parent.type.startsWith('TSType')) {
        return;
      }
      const feature = featureOf(name) ?? data.api.Window[name];
      if (feature && isPlatform(services.getSymbolAtLocation(node))) use(node, name, feature);
    },
    'Literal[regex.flags=/v/]'(node) {
      use(node, 'The v flag', data.javascript.builtins.RegExp.unicodeSets);
    },
  };
}
