// One widget, for a page of the teacher's own.
import { html, type TemplateResult } from 'lit';
import { embedAddress, iframeCode, snippet } from '../code.js';
import { WIDGETS } from '../widgets.js';
import type { Bench } from './bench.js';
import { choices } from './controls.js';
import { frameSnippet, withheld } from './taking.js';
import type { WinSearch } from './win-search.js';
import { workbench } from './workbench.js';
import type { Workspace } from './workspace.js';

function output({ widget, task, checked: { settings } }: Bench, showFault: () => void) {
  if (!settings) return withheld('There is no code while a field has a problem.', showFault);
  const replay = task.values.replay?.trim() || undefined;
  const address = embedAddress(widget, { ...settings, replay });
  return html`<div class="routes">
    <section>
      <h4>In a page of your own</h4>
      <site-snippet download="${widget.name}.js" .code=${snippet(widget, settings)}></site-snippet>
    </section>
    <section>
      <h4>Where an editor strips scripts</h4>
      ${frameSnippet(iframeCode(widget, address), address, 'game')}
    </section>
  </div>`;
}

export function widgetView(
  workspace: Workspace,
  bench: Bench,
  search: WinSearch,
  showFault: () => void,
): TemplateResult {
  const widgets = [...WIDGETS.values()].map(({ name, title }) => ({
    label: title,
    isChosen: name === bench.widget.name,
    choose: () => workspace.show({ widget: name }),
  }));
  const last = html`<section>
    <h3>Take it</h3>
    ${output(bench, showFault)}
  </section>`;
  return html`<section>
    <h2>Pick a widget</h2>
    ${choices('widgets', 'Widget', widgets)} ${workbench(bench, search, { last })}
  </section>`;
}
