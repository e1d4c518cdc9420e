/** The part of the items that pass a test, from 0 to 1. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** At most `size` items, taken evenly from first to last. */
export function spread<Item>(items: readonly Item[], size: number): Item[] {
  const step = Math.ceil(items.length / size);
  return items.filter((_, index) => index % step === 0);
}

export function median(values: number[]): number {
  return values.sort((first, second) => first - second)[(values.length - 1) >> 1] ?? 0;
}
