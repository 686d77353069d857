export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

export const sum = <Value>(values: readonly Value[], count: (value: Value) => number): number =>
  values.reduce((total, value) => total + count(value), 0);

export const distinct = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)];

export const isEmpty = (values: Iterable<unknown>): boolean => values[Symbol.iterator]().next().done === true;

/** The value under `key`, made and stored on first use. */
export function cached<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}

/** How many leading values pass `test`, by bisection: every value that passes must precede every one that fails. */
export function countWhile<Value>(sorted: readonly Value[], test: (value: Value) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle] as Value)) low = middle + 1;
    else high = middle;
  }
  return low;
}
