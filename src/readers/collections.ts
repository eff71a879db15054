/** What `Map` and `Set` lack. */

interface Keyed<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** The key's value, which `make` gives if there is none yet. */
export function entryIn<Key, Value>(values: Keyed<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = values.get(key)
  if (value === undefined) values.set(key, (value = make()))
  return value
}

/** Runs `make` once for each object, and keeps the result as long as that lives. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>()
  // The result may be undefined, which `entryIn` would make again.
  return (key) => (values.has(key) ? values : values.set(key, make(key))).get(key)!
}

/** Drops the keys that were added first. */
export function keepLatest<Key>(members: Map<Key, unknown> | Set<Key>, most: number): void {
  while (members.size > most) members.delete(members.keys().next().value!)
}

/** As `every`, but false of none. */
export function areAll<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.length > 0 && items.every(test)
}
