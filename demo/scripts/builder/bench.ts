// What the views of the open task are given.
import type { DraftTask, Values } from '../../../src/model/authoring/draft.js';
import type { CheckedTask } from '../../../src/model/authoring/task-check.js';
import type { Widget } from '../widgets.js';
import type { FieldSpec } from './controls.js';
import type { Mode, TaskEditing } from './workspace.js';

export interface Bench {
  readonly mode: Mode;
  readonly widget: Widget;
  /** Of the whole draft. */
  readonly lang?: string;
  readonly task: DraftTask;
  readonly checked: CheckedTask;
  readonly editing: TaskEditing;
}

export function setValues({ editing }: Bench, values: Values, topic?: string): void {
  editing.change((task) => ({ ...task, values: { ...task.values, ...values } }), topic);
}

/** A field for one of the task's values. */
export const valueField = (bench: Bench, name: string, label: string): FieldSpec => ({
  name,
  label,
  value: bench.task.values[name],
  fault: bench.checked.faults[name],
  warning: bench.checked.warnings[name],
  onInput: (value) => setValues(bench, { [name]: value }, name),
});
