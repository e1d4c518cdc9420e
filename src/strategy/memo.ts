/** Remembers the results of a pure function. Memory stays bounded: what goes unused for long is forgotten. */
export class Memo<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(name: string, compute: () => Value): Value {
    const known = this.recent.get(name);
    if (known !== undefined) return known;
    const value = this.older.get(name) ?? compute();
    if (this.recent.size >= this.capacity) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(name, value);
    return value;
  }
}

/** Makes one value for each owner, on first use, and lets it go with its owner. */
export function oncePer<Owner extends object, Value>(make: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    if (!values.has(owner)) values.set(owner, make(owner));
    return values.get(owner) as Value;
  };
}
