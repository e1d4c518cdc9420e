import QuickLRU from "quick-lru";

/** Gives the result remembered under a name, or computes it and remembers it. */
export type Memo<Value> = (name: string, compute: () => Value) => Value;

/** A memo for a pure function. Past `maxSize` results, those unused for longest are forgotten. */
export function newMemo<Value>(maxSize: number): Memo<Value> {
  const results = new QuickLRU<string, Value>({ maxSize });
  return (name, compute) => {
    const known = results.get(name);
    if (known !== undefined) return known;
    const value = compute();
    results.set(name, value);
    return value;
  };
}

/** Makes one value for each owner, on first use, and lets it go with its owner. */
export function oncePer<Owner extends object, Value extends object>(
  make: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    const known = values.get(owner);
    if (known) return known;
    const value = make(owner);
    values.set(owner, value);
    return value;
  };
}
