import { generate, parse, walk } from 'css-tree';
import { data } from './support.mjs';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** Functions are listed at any depth under their types. The shallowest of a name is the function. */
const FUNCTIONS = new Map();
const queue = Object.entries(types);
for (const [name, feature] of queue) {
  if (name === '__compat') continue;
  if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, feature);
  queue.push(...Object.entries(feature));
}

/** What one node uses, as `[name, feature]`. `within` holds the rule and the declaration around it. */
function featuresOf(node, within) {
  const { type, name, property, unit } = node;
  const valueOf = within.declaration?.property;
  switch (type) {
    case 'Declaration':
      return [[property, properties[property]]];
    case 'Identifier':
      return [[`${valueOf}: ${name}`, properties[valueOf]?.[name]]];
    case 'Dimension':
      return [[unit, types.length[unit]]];
    case 'Function':
      return [
        [`${name}()`, FUNCTIONS.get(name)],
        [
          `${name}(from)`,
          node.children.first?.name === 'from' && types.color[name]?.relative_syntax,
        ],
      ];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [[`:${name}`, selectors[name]]];
    case 'Atrule':
      return [
        [`@${name}`, atRules[name]],
        ['nesting', within.rule && selectors.nesting],
      ];
    case 'Feature':
      return [[`(${name})`, atRules.media[name]]];
    case 'FeatureFunction':
      return [
        [
          'style()',
          node.feature === 'style' && atRules.container.style_queries_for_custom_properties,
        ],
      ];
    case 'Rule':
    case 'NestingSelector':
      return [['nesting', within.rule && selectors.nesting]];
    default:
      return [];
  }
}

/**
 * Every feature that a style sheet uses outside `@supports`, as `{ name, feature, offset, text }`.
 * What cannot be parsed has no feature, and the name `error`.
 */
export function cssFeatures(styles) {
  const found = [];
  const onParseError = ({ offset, message }) =>
    found.push({ name: 'error', offset, text: message });
  const tree = parse(styles, { positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const within = { ...this, rule: this.rule === node ? null : this.rule };
    for (const [name, feature] of featuresOf(node, within)) {
      if (feature) {
        found.push({ name, feature, offset: node.loc.start.offset, text: generate(node) });
      }
    }
    return undefined;
  });
  return found;
}
