import { RUNNING } from '../../locales/en/python.js';
import { clip } from '../problem.js';
import { BUILTINS, isAbsent } from './builtins.js';
import { fail, lack } from './error.js';
import { CONSTANTS } from './parse-expression.js';
import type { Value } from './values.js';

/** The variables of a program's top level, or of one call. */
export interface Scope {
  readonly values: Map<string, Value>;
  /** A call's own names, which hide those further out even before they have a value. */
  readonly locals?: ReadonlySet<string>;
  readonly outer?: Scope;
}

export function lookUp(scope: Scope, name: string): Value {
  let owner = scope;
  while (owner.outer && !owner.locals!.has(name)) owner = owner.outer;
  const value = owner.values.get(name);
  if (value !== undefined) return value;
  if (owner.outer) {
    fail(
      owner === scope ? 'UnboundLocalError' : 'NameError',
      RUNNING.unbound({ name: clip(name) }),
    );
  }
  return BUILTINS.get(name) ?? (isAbsent(name) ? lack(name) : refuseName(name));
}

function refuseName(name: string): never {
  const known = [...CONSTANTS.keys(), ...BUILTINS.keys()];
  const mend =
    name === 'math'
      ? 'import math'
      : known.find((word) => word.toLowerCase() === name.toLowerCase());
  fail('NameError', mend ? RUNNING.nameCase({ name, mend }) : RUNNING.name({ name: clip(name) }));
}
