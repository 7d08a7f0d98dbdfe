/** Different saves get different ids, so that they can share a page and never share an autosave. */
export function idFor(save) {
  const hash = [...save].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) >>> 0, 0);
  return `city-${hash.toString(36)}`;
}

/** The attributes that a widget's values stand for, as pairs. */
export function attributesOf({ options }, values) {
  const given = values.save ? { ...values, src: `#${idFor(values.save)}` } : values;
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
    element.append(
      Object.assign(holder, { type: 'text/plain', id: idFor(values.save), text: values.save }),
    );
  }
  container.replaceChildren(element);
  if (values.replay) element.replay = values.replay;
}
