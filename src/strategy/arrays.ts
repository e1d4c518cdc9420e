/**
 * Reads at a place that the caller knows to exist, which the compiler cannot check.
 * Each kind of array has its own functions: one that met every kind would slow the searches down.
 * The few innermost loops index their arrays directly, since these calls cost a search a tenth of its time there.
 */

export function intAt(values: Int32Array, place: number): number {
  return values[place] as number;
}

export function addInt(values: Int32Array, place: number, amount: number): void {
  (values[place] as number) += amount;
}

export function floatAt(values: Float64Array, place: number): number {
  return values[place] as number;
}

export function itemAt<Item>(items: readonly Item[], place: number): Item {
  return items[place] as Item;
}
