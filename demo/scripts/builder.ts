import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { embedAddress, iframeCode, snippet } from './code.js';
import { fields } from './fields.js';
import { mount } from './mount.js';
import { namesOf, objectionTo, WIDGETS, type Values, type Widget } from './widgets.js';

/** Long enough that a goal is not judged in the middle of a word. */
const PREVIEW_DELAY = 300;

const byId = (id: string) => document.getElementById(id)!;
const form = byId('options') as HTMLFormElement;
const asked = new URLSearchParams(location.search).get('widget') ?? '';
let chosen = WIDGETS.get(asked) ?? [...WIDGETS.values()][0]!;
let previewTimer: number | undefined;

/** The form's usable values, and what is wrong with the rest. */
function readForm(widget: Widget) {
  const data = new FormData(form);
  const values: Values = {};
  const problems: Values = {};
  for (const name of namesOf(widget)) {
    const given = data.getAll(name) as string[];
    const { someOf } = widget.options.find((option) => option.attribute === name) ?? {};
    const value = given.length === someOf?.length ? '' : given.join(' ').trim();
    const objection = value && objectionTo(widget, name, value);
    if (objection) problems[name] = `Left out: it ${objection}.`;
    else if (someOf && !given.length) problems[name] = 'Left out: tick at least one.';
    else values[name] = value;
  }
  return { values, problems };
}

const showFields = (problems: Values) => render(keyed(chosen, fields(chosen, problems)), form);

function showOutput(values: Values) {
  render(
    html`<section>
        <h3>In a page of your own</h3>
        <site-snippet download="${chosen.name}.js" .code=${snippet(chosen, values)}></site-snippet>
      </section>
      <section>
        <h3>Where an editor strips scripts</h3>
        <site-snippet label="Iframe code" .code=${iframeCode(chosen, values)}></site-snippet>
        <p>
          Or share <a href=${embedAddress(chosen, values)}>a link to the game alone</a>.
          ${
            location.protocol === 'file:' || /^(localhost|127\.|\[::1)/.test(location.hostname)
              ? 'Both point to this computer. For others to play, put this site on a web host and use the builder there.'
              : nothing
          }
        </p>
      </section>`,
    byId('output'),
  );
}

function update(delay: number) {
  const widget = chosen;
  const { values, problems } = readForm(widget);
  showFields(problems);
  showOutput(values);
  clearTimeout(previewTimer);
  // A trial run must neither resume nor overwrite anyone's saved play.
  previewTimer = setTimeout(
    () => mount(byId('preview'), widget, { ...values, 'storage-key': '' }),
    delay,
  );
}

function choose(widget: Widget) {
  chosen = widget;
  showFields({});
  update(0);
}

render(
  [...WIDGETS.values()].map(
    (widget) =>
      html`<label>
        <input
          type="radio"
          name="widget"
          autocomplete="off"
          ?checked=${widget === chosen}
          @change=${() => choose(widget)}
        />${widget.title}
      </label>`,
  ),
  byId('picker'),
);
form.addEventListener('input', () => update(PREVIEW_DELAY));
form.addEventListener('submit', (event) => event.preventDefault());
choose(chosen);
