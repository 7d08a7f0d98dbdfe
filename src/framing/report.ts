// With `report=1`, results go to the parent, and a host that speaks SPLICE keeps the score and the work.
import { meansOn } from '../model/settings.js';
import { isTable, type Result, type WorkError } from '../model/work.js';
import { hearParent, isFramed, parameters, tellParent } from './parent.js';

/** A widget or an assignment. */
export interface Reporter extends HTMLElement {
  work: string;
  readonly result: Result;
  /** An assignment's, which leaves out the tasks that a person must mark. */
  readonly workedOutScore?: number;
}

/** Of the state that the host keeps. */
const VERSION = 1;
/** A report replaces the host's state, so none is sent until that has come, or this long has passed. */
const STATE_WAIT_MS = 5000;

const scoreOf = (tag: Reporter) => tag.workedOutScore ?? tag.result.score ?? 0;

/** The player may have been quicker than the host, so the work that scores more stays. Throws WorkError. */
function resume(tag: Reporter, state: unknown): void {
  if (!isTable(state) || typeof state.work !== 'string') return;
  const [own, ownScore] = [tag.work, scoreOf(tag)];
  tag.work = state.work;
  if (ownScore > scoreOf(tag)) tag.work = own;
}

/** `onRefusal` is told when the host's state is not for this tag's settings. */
export function reportToParent(
  tag: Reporter,
  onRefusal: (error: WorkError) => void = reportError,
): void {
  const request = new Map(parameters()).get('report');
  if (!isFramed() || !request || !meansOn(request)) return;
  const visit = Math.random().toString(36).slice(2);
  let [sent, isWaiting, hasMoved, hasAnswer] = [0, true, false, false];

  function reportState(): void {
    if (isWaiting || !hasMoved) return;
    tellParent({
      subject: 'SPLICE.reportScoreAndState',
      message_id: `${visit}-${++sent}`,
      score: scoreOf(tag),
      state: { version: VERSION, work: tag.work },
    });
  }

  function stopWaiting(): void {
    clearTimeout(timer);
    isWaiting = false;
    reportState();
  }

  const timer = setTimeout(stopWaiting, STATE_WAIT_MS);
  hearParent(({ subject, message_id, state, error }) => {
    if (subject !== 'SPLICE.getState.response' || message_id !== visit || hasAnswer) return;
    hasAnswer = true;
    try {
      // Canvas answers what it does not know with an error.
      if (!error) resume(tag, state);
    } catch (refusal) {
      // The tag's script has its own copy of the class.
      if ((refusal as Error).name !== 'WorkError') throw refusal;
      onRefusal(refusal as WorkError);
    }
    stopWaiting();
  });
  tellParent({ subject: 'SPLICE.getState', message_id: visit });

  tag.addEventListener('arcade-result', () => {
    hasMoved = true;
    tellParent({ subject: 'classroom-arcade.result', result: tag.result, work: tag.work });
    reportState();
  });
}
