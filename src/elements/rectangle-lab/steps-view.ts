import { html, type TemplateResult } from 'lit';
import { LAB } from '../../locales/en/rectangle-lab.js';
import { coordinates } from '../../model/geometry.js';
import { lineOf } from '../../model/python/error.js';
import { brief } from '../../model/python/show.js';
import type { Step } from '../../model/python/trace.js';
import { isInside, type Case } from '../../model/rectangle-lab/cases.js';
import { faultIn } from '../../model/rectangle-lab/judge.js';
import type { Trace } from '../../model/rectangle-lab/solution.js';
import { explain } from '../../model/rectangle-lab/wording.js';
import { stepper } from '../shared/stepper.js';
import { prose, shown } from './prose.js';

function stepView(source: string, step: Step): TemplateResult {
  const { working, value } = step;
  // `left = 3 → 3` would say nothing more.
  const isPlain = value === undefined || working.replace(/^return |^\w+ = /, '') === value;
  return html`<li value=${lineOf(source, step)}>
    <code>${working.replace(/\\?\n\s*/g, ' ')} <b ?hidden=${isPlain}>${`→\u00a0${value}`}</b></code>
  </li>`;
}

/** The call for one case, line by line, up to a position. */
export function stepsView(
  source: string,
  question: Case,
  trace: Trace,
  position: number,
  onStep: (position: number) => void,
): TemplateResult {
  const { steps, output } = trace;
  const fault = faultIn(question, trace);
  const isDone = steps.length && position === steps.length;
  const answer = LAB.answer({
    point: coordinates(question.point),
    expected: brief(isInside(question)),
    got: shown(trace),
  });
  return html`<div part="steps" class="steps">
    <p class="answer ${steps.length ? (fault ? 'bad' : 'good') : ''}" aria-live="polite">
      ${prose(answer)}
    </p>
    ${steps.length ? stepper(LAB.step, position, steps.length, onStep) : ''}
    <ol>
      ${steps.slice(0, position).map((step) => stepView(source, step))}
    </ol>
    ${isDone && output ? html`<pre>${output}</pre>` : ''}
    ${isDone && fault && fault.kind !== 'wrong' ? html`<p class="bad">${prose(explain(fault, source))}</p>` : ''}
  </div>`;
}
