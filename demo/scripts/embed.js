// embed.html?widget=NAME&ATTRIBUTE=VALUE. Any of it may be in the fragment instead.
import { mount } from './mount.js';
import { namesOf, objectionTo, WIDGETS } from './widgets.js';

const shorten = (text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

function report(problem) {
  const line = Object.assign(document.createElement('p'), { textContent: problem });
  document.querySelector('#problems').append(line);
}

/** The values that the widget takes. It reports the others. */
function accepted(widget, given) {
  const names = namesOf(widget);
  const unknown = [...given.keys()].filter((key) => !names.includes(key));
  if (unknown.length) {
    const list = unknown.map((key) => `"${shorten(key)}"`).join(', ');
    report(`Ignored ${list}: ${widget.title} takes only ${names.join(', ')}.`);
  }
  const values = {};
  for (const name of names.filter((key) => given.get(key))) {
    const objection = objectionTo(widget, name, given.get(name));
    if (objection) report(`Ignored ${name}="${shorten(given.get(name))}": it ${objection}.`);
    else values[name] = given.get(name);
  }
  return values;
}

function open(given) {
  const name = given.get('widget');
  const widget = WIDGETS.get(name);
  given.delete('widget');
  if (!widget) {
    const cause = name ? `There is no widget "${shorten(name)}".` : 'The address names no widget.';
    return report(`${cause} Use ?widget= with one of ${[...WIDGETS.keys()].join(', ')}.`);
  }
  document.title = document.querySelector('h1').textContent = widget.title;
  const container = document.querySelector('#widget');
  container.classList.toggle('stretched', !!widget.stretches);
  const src = `standalone/${name}.js`;
  const script = Object.assign(document.createElement('script'), {
    src,
    onload: () => mount(container, widget, accepted(widget, given)),
    onerror: () => report(`Could not load ${src}, which belongs beside this page.`),
  });
  document.head.append(script);
}

open(
  new Map(
    [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]),
  ),
);
// A link that differs only in its fragment does not load the page again by itself.
addEventListener('hashchange', () => location.reload());
