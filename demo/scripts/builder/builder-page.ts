import { html, nothing } from 'lit';
import { CLOSE } from '../../../src/elements/shared/icons.js';
import { checkDraft, type CheckedDraft } from '../../../src/model/authoring/draft-check.js';
import { checkTask, type CheckedTask } from '../../../src/model/authoring/task-check.js';
import { loadLanguage } from '../languages.js';
import { counted, PageElement } from '../teacher/common.js';
import { WIDGETS } from '../widgets.js';
import { assignmentView } from './assignment-view.js';
import type { Bench } from './bench.js';
import { browserFaults } from './browser-check.js';
import { button, choices } from './controls.js';
import { openGivenFile } from './files.js';
import type { PuzzleEditor } from './puzzle-editor.js';
import { widgetView } from './widget-view.js';
import { WinSearch } from './win-search.js';
import { Workspace, type Mode } from './workspace.js';

const MODES: [Mode, string, string][] = [
  ['widget', 'One widget', 'A game for a page of your own'],
  ['assignment', 'An assignment', 'Several tasks, handed in and marked'],
];

export class BuilderPage extends PageElement {
  readonly #workspace = new Workspace(() => this.requestUpdate());
  readonly #search = new WinSearch(() => this.requestUpdate());
  /** Of an assignment. */
  #checked?: CheckedDraft;
  #bench?: Bench;

  constructor() {
    super();
    // A file that is dropped beside a field would otherwise take the page's place.
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      void openGivenFile(this.#workspace, file, file.name);
    });
  }

  protected override willUpdate(): void {
    const workspace = this.#workspace;
    const { mode, draft, task } = workspace;
    this.#checked = mode === 'assignment' ? checkDraft(draft, browserFaults) : undefined;
    void loadLanguage(draft.lang);
    this.#bench = task && {
      mode,
      task,
      lang: draft.lang,
      widget: WIDGETS.get(task.widget)!,
      checked: this.#checked?.tasks[draft.tasks.indexOf(task)] ?? checkTask(task, browserFaults),
      editing: workspace.editing(task),
    };
    const tasks: (CheckedTask | undefined)[] = [
      this.#bench?.checked,
      ...(this.#checked?.tasks ?? []),
    ];
    this.#search.follow(tasks.map((each) => each?.challenge).filter((challenge) => !!challenge));
  }

  readonly #showFault = async (): Promise<void> => {
    const index = this.#checked?.tasks.findIndex(({ task }) => !task) ?? -1;
    if (index >= 0) this.#workspace.show({ task: this.#workspace.draft.tasks[index]!.id });
    await this.updateComplete;
    this.querySelector<PuzzleEditor>('puzzle-editor')?.showFault();
    await new Promise(requestAnimationFrame);
    const field = this.querySelector<HTMLElement>('[aria-invalid=true], .faulty [tabindex="0"]');
    field?.scrollIntoView({ block: 'center' });
    field?.focus();
  };

  #storageWarnings() {
    const { hasUnsaved, unreadableCount } = this.#workspace.drafts;
    const unsaved = html`<p class="flag">
      This browser is not keeping your changes, since its storage is blocked or full. Before you
      leave, copy your code or use “Back up”.
    </p>`;
    const unreadable = html`<p class="flag">
      ${counted(unreadableCount, 'draft')} in this browser cannot be opened, being damaged or from a
      newer version. Nothing has been erased.
    </p>`;
    return [hasUnsaved ? unsaved : nothing, unreadableCount ? unreadable : nothing];
  }

  #notice() {
    const { notice } = this.#workspace;
    if (!notice) return nothing;
    return html`<div class="notice ${notice.isFault ? 'refusal' : ''}">
      <span>${notice.text}</span>
      ${notice.undo ? button('Undo that', notice.undo) : nothing}
      ${button('Dismiss', () => this.#workspace.tell(undefined), { picture: CLOSE })}
    </div>`;
  }

  protected override render() {
    const [workspace, checked, bench] = [this.#workspace, this.#checked, this.#bench];
    const search = this.#search;
    const showFault = () => void this.#showFault();
    const modes = MODES.map(([mode, title, text]) => ({
      label: html`<span><b>${title}</b> <small>${text}</small></span>`,
      isChosen: mode === workspace.mode,
      choose: () => workspace.show({ mode }),
    }));
    return html`${choices('modes', 'What to make', modes)}
      ${
        checked
          ? assignmentView({ workspace, checked, bench, search, showFault })
          : widgetView(workspace, bench!, search, showFault)
      }
      <div class="notices" role="status">${this.#storageWarnings()} ${this.#notice()}</div>`;
  }
}
