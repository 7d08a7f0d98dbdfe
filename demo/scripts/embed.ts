// embed.html?widget=NAME&ATTRIBUTE=VALUE. Any of it may be in the fragment instead.
import { clip } from '../../src/model/problem.js';
import { mount } from './mount.js';
import { namesOf, objectionTo, WIDGETS, type Values, type Widget } from './widgets.js';

const shorten = (text: string) => clip(text, 40);

function report(problem: string) {
  const line = Object.assign(document.createElement('p'), { textContent: problem });
  document.querySelector('#problems')!.append(line);
}

/** The values that the widget takes. It reports the others. */
function accepted(widget: Widget, given: Map<string, string>) {
  const names = namesOf(widget);
  const unknown = [...given.keys()].filter((key) => !names.includes(key));
  if (unknown.length) {
    const list = unknown.map((key) => `"${shorten(key)}"`).join(', ');
    report(`Ignored ${list}: ${widget.title} takes only ${names.join(', ')}.`);
  }
  const values: Values = {};
  for (const [name, value] of given) {
    if (!value || !names.includes(name)) continue;
    const objection = objectionTo(widget, name, value);
    if (objection) report(`Ignored ${name}="${shorten(value)}": it ${objection}.`);
    else values[name] = value;
  }
  return values;
}

function open(given: Map<string, string>) {
  const name = given.get('widget') ?? '';
  const widget = WIDGETS.get(name);
  given.delete('widget');
  if (!widget) {
    const cause = name ? `There is no widget "${shorten(name)}".` : 'The address names no widget.';
    return report(`${cause} Use ?widget= with one of ${[...WIDGETS.keys()].join(', ')}.`);
  }
  document.title = document.querySelector('h1')!.textContent = widget.title;
  const container = document.querySelector('#widget')!;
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
