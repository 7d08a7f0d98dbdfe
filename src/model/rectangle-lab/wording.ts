import type { Phrase } from '../../locales/catalog.js';
import { FAULTS, VERDICTS } from '../../locales/en/rectangle-lab.js';
import { coordinates } from '../geometry.js';
import { brief } from '../python/show.js';
import { lineOf } from '../python/error.js';
import { typeOf } from '../python/values.js';
import { isInside, type Case, type Rectangle } from './cases.js';
import type { Fault } from './judge.js';
import { FUNCTION_NAME } from './solution.js';

export const dimensions = ({ width, height }: Rectangle): string => `${width} × ${height}`;

const describe = ({ point, rectangle }: Case): Phrase =>
  VERDICTS.case({
    point: coordinates(point),
    size: dimensions(rectangle),
    center: coordinates(rectangle),
  });

/** For the student who wrote this source. */
export function explain(fault: Fault, source: string): Phrase {
  switch (fault.kind) {
    case 'error': {
      const { kind, problem, span } = fault.error;
      const line = `${lineOf(source, span!)}`;
      return kind.endsWith('Error')
        ? VERDICTS.error({ line, name: kind, problem })
        : VERDICTS.refusal({ line, problem });
    }
    case 'missing':
      return VERDICTS.missing({ name: FUNCTION_NAME });
    case 'notBool':
      return VERDICTS.notBool({ value: brief(fault.value), type: typeOf(fault.value) });
    case 'wrong': {
      const expected = isInside(fault.question);
      const values = { got: brief(!expected), expected: brief(expected) };
      return VERDICTS.wrong({ case: describe(fault.question), ...values });
    }
    default:
      return VERDICTS[fault.kind];
  }
}

/** For a teacher. It holds nothing of the program, so it is equal for all that fail in one way. */
export function summarize(fault: Fault): Phrase {
  switch (fault.kind) {
    case 'error': {
      const { kind } = fault.error;
      if (kind === 'stopped') return FAULTS.stopped;
      return kind === 'unsupported' ? FAULTS.lacks : FAULTS.error({ name: kind });
    }
    case 'missing':
      return FAULTS.missing({ name: FUNCTION_NAME });
    case 'notBool':
      return FAULTS.notBool({ type: typeOf(fault.value) });
    case 'wrong':
      return FAULTS.wrong({ case: describe(fault.question) });
    default:
      return FAULTS[fault.kind];
  }
}
