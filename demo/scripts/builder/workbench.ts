// The open task: its options beside its editor and the game to try.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Bench } from './bench.js';
import { options } from './options.js';
import type { TaskPreview } from './task-preview.js';
import { verdict } from './verdict.js';
import type { WinSearch } from './win-search.js';

const playedCity = () => document.querySelector<TaskPreview>('task-preview')?.city;

function editor(bench: Bench) {
  const panel = (title: string, content: unknown) =>
    html`<section class="editor">
      <h3>${title}</h3>
      <div class="panel">${content}</div>
    </section>`;
  if (bench.widget.name === 'simplecity') {
    const city = html`<city-editor .bench=${bench} .playedCity=${playedCity}></city-editor>`;
    return panel('Build the starting city', city);
  }
  if (bench.widget.name !== 'trux-falsy') return nothing;
  return panel('Your own puzzles', html`<puzzle-editor .bench=${bench}></puzzle-editor>`);
}

function verdictOn({ mode, widget, task, checked }: Bench, search: WinSearch) {
  if (checked.challenge) return verdict(checked.challenge, search);
  if (widget.name !== 'simplecity' || !checked.settings) return nothing;
  if (task.values.goal?.trim()) {
    return html`<p class="flag">
      A city at an address is not checked for a win. Open its file in the editor to have that.
    </p>`;
  }
  return mode === 'widget' ? nothing : html`<p class="hint">With no goal, you mark it by hand.</p>`;
}

/** `first` goes above the options, and `last` below the game. */
export function workbench(
  bench: Bench,
  search: WinSearch,
  { first, last }: { first?: unknown; last?: unknown },
): unknown {
  return keyed(
    bench.task.id,
    html`<div class="workbench">
      <section class="options">
        <h3>Options</h3>
        <div class="panel fields">${first} ${options(bench, verdictOn(bench, search))}</div>
      </section>
      <div>
        ${editor(bench)}
        <section>
          <h3>Try it</h3>
          ${bench.checked.settings ? nothing : html`<p class="hint">It waits for the fields in red.</p>`}
          <task-preview id="preview" lang=${bench.lang ?? nothing} .bench=${bench}></task-preview>
        </section>
        ${last}
      </div>
    </div>`,
  );
}
