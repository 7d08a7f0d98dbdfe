export const SAVE_ID = 'starting-city';

/** The attributes that a widget's values stand for, as pairs. */
export function attributesOf({ options }, values, saveId = SAVE_ID) {
  const given = values.save ? { ...values, src: `#${saveId}` } : values;
  return options.flatMap(({ attribute }) =>
    given[attribute] ? [[attribute, given[attribute]]] : [],
  );
}

/** Puts a new widget in the container. No value passes through the HTML parser. */
export function mount(container, widget, values) {
  const element = document.createElement(widget.tag);
  for (const [name, value] of attributesOf(widget, values)) element.setAttribute(name, value);
  if (values.save) {
    const holder = document.createElement('script');
    element.append(Object.assign(holder, { type: 'text/plain', id: SAVE_ID, text: values.save }));
  }
  container.replaceChildren(element);
  if (values.replay) element.replay = values.replay;
}
