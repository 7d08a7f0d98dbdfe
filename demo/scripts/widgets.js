// What the builder offers and the iframe page accepts.

const storageKey = {
  attribute: 'storage-key',
  label: 'Keep progress as',
  hint: "Any name. Play is then kept in the player's own browser.",
};

/**
 * By the name of the standalone script. `frame` sizes an iframe in which the widget fits at that
 * width or any less, with a `phoneHeight` if it stacks on a phone. One that `stretches` fills it.
 */
export const WIDGETS = new Map(
  Object.entries({
    simplecity: {
      title: 'SimpleCity',
      tag: 'simplecity-game',
      frame: { width: 800, height: 720, phoneHeight: 820 },
      stretches: true,
      options: [
        { attribute: 'size', label: 'City size', hint: 'Leave it empty to open on the menu.' },
        {
          attribute: 'goal',
          label: 'Goal',
          hint: 'In Python, such as population >= 500 and budget >= 1000. It can also use turn, revenue, max_population, growth_rate, and counts such as houses or gold_mines.',
        },
        { attribute: 'turn-limit', label: 'Turn limit' },
        {
          attribute: 'allow',
          label: 'Allowed buildings',
          someOf: ['house', 'apartment', 'clinic', 'hospital', 'silver-mine', 'gold-mine'],
        },
        { attribute: 'src', label: 'Address of a save file' },
        storageKey,
      ],
      // These are no attributes, and may be long.
      texts: [
        {
          name: 'save',
          label: 'Starting city',
          hint: 'The text of a save file. It wins over the size and the address.',
        },
        { name: 'replay', label: 'Replay', hint: 'Opens in the iframe and the link only.' },
      ],
    },
    'car-click-game': {
      title: 'Car click game',
      tag: 'car-click-game',
      frame: { width: 800, height: 650 },
      options: [
        { attribute: 'time-limit', label: 'Time limit', hint: 'In seconds.' },
        { attribute: 'spawn-interval', label: 'Seconds between cars' },
        { attribute: 'speed', label: 'Speed', hint: 'The street is 40 long.' },
        { attribute: 'seed', label: 'Seed', hint: 'The same number gives the same traffic.' },
        storageKey,
      ],
    },
    'point-in-rectangle': {
      title: 'Point in rectangle',
      tag: 'point-in-rectangle',
      frame: { width: 480, height: 670 },
      options: [{ attribute: 'max-points', label: 'Most points' }],
    },
    'paint-canvas': {
      title: 'Paint',
      tag: 'paint-canvas',
      frame: { width: 800, height: 780 },
      options: [
        { attribute: 'colors', label: 'Colors', hint: 'CSS colors, with spaces between them.' },
        { attribute: 'name', label: 'Form field name', hint: 'A form sends the drawing as SVG.' },
        storageKey,
      ],
    },
    'trux-falsy': {
      title: 'Trux Falsy',
      tag: 'trux-falsy',
      frame: { width: 800, height: 770, phoneHeight: 1150 },
      options: [
        { attribute: 'syntax', label: 'Language', oneOf: { '': 'Python', c: 'C' } },
        {
          attribute: 'target',
          label: 'Your own puzzle',
          hint: 'An expression such as x > y, or 100 zeros and ones. Leave it empty for the levels.',
        },
        storageKey,
      ],
    },
  }),
);

/** Every name that a widget's values may have. */
export const namesOf = ({ options, texts = [] }) => [
  ...options.map((option) => option.attribute),
  ...texts.map((text) => text.name),
];

/** The element's own rule for an attribute, if it has one. Its script must have loaded. */
export const settingOf = ({ tag }, attribute) =>
  [...customElements.get(tag).elementProperties.values()].find(
    (setting) => setting.attribute === attribute && setting.parse,
  );

/** Why the element would ignore this value, if it would. */
export function objectionTo(widget, attribute, value) {
  const setting = settingOf(widget, attribute);
  return setting && setting.parse(value) === undefined ? `must be ${setting.expected}` : undefined;
}
