// embed.html?widget=NAME&ATTRIBUTE=VALUE. Any of it may be in the fragment instead.
import type { Option } from '../../src/elements/shared/description.js';
import { clip } from '../../src/model/problem.js';
import { mount } from './mount.js';
import { namesOf, objectionTo, WIDGETS, type Values, type Widget } from './widgets.js';

const NOT_TERMS = ['storage-key', 'name'];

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

/** Anyone can edit a link, so a replay's "Challenge won!" means nothing without its terms. */
function showTerms({ options }: Widget, values: Values) {
  const isTerm = ({ attribute }: Option) => values[attribute] && !NOT_TERMS.includes(attribute);
  const terms = options
    .filter(isTerm)
    .map(({ attribute, label }) => `${label}: ${values[attribute]}`);
  if (values.save) terms.push('Starting city: given in the link');
  const line = document.querySelector<HTMLElement>('#terms')!;
  line.hidden = false;
  line.textContent = terms.length
    ? `This replay is judged under the terms in its link. ${terms.join(' · ')}`
    : 'The link to this replay sets no terms.';
}

function show(container: Element, widget: Widget, values: Values) {
  if (values.replay) showTerms(widget, values);
  mount(container, widget, values);
}

/** The last of a repeated parameter counts, so that a fragment can override the query. */
function readParameters(): Map<string, string> {
  const given = new Map<string, string>();
  const repeated = new Set<string>();
  for (const part of [location.search, location.hash]) {
    for (const [name, value] of new URLSearchParams(part.slice(1))) {
      if (given.has(name)) repeated.add(name);
      given.set(name, value);
    }
  }
  for (const name of repeated) {
    const last = shorten(given.get(name)!);
    report(`The address gives ${shorten(name)} more than once. The last, "${last}", is used.`);
  }
  return given;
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
    onload: () => show(container, widget, accepted(widget, given)),
    onerror: () => report(`Could not load ${src}, which belongs beside this page.`),
  });
  document.head.append(script);
}

open(readParameters());
// A link that differs only in its fragment does not load the page again by itself.
addEventListener('hashchange', () => location.reload());
