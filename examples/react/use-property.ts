import { useCallback } from 'react';

/**
 * A ref that assigns a property. React would turn a prop into an attribute, and lose its value, if
 * the tag were not defined yet.
 */
export const useProperty = <Name extends string, Value>(name: Name, value: Value) =>
  useCallback(
    (tag: Record<Name, unknown> | null) => {
      if (tag) tag[name] = value;
    },
    [name, value],
  );
