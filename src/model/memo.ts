/** Remembers what was worked out for each key. When it has `most` of them, it starts afresh. */
export function memo<Value>(most: number): (key: string, workOut: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, workOut) => {
    if (!known.has(key)) {
      if (known.size >= most) known.clear();
      known.set(key, workOut());
    }
    return known.get(key)!;
  };
}
