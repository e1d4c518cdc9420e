/** Prints a titled table, with its first column to the left and the others to the right. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  console.log(`\n${title}`);
  for (const row of rows) {
    const cells = row.map((cell, column) =>
      column === 0 ? String(cell).padEnd(width(0)) : String(cell).padStart(width(column)),
    );
    console.log(`  ${cells.join("  ")}`);
  }
}

/** The median and the slowest of some times in milliseconds. */
export function medianAndSlowest(times: readonly number[]): [string, string] {
  const sorted = Float64Array.from(times).sort();
  return [`${sorted[sorted.length >> 1]?.toFixed(3)} ms`, `${sorted.at(-1)?.toFixed(0)} ms`];
}

/** Runs `work` and adds its milliseconds to `times`. */
export function timed<Value>(times: number[], work: () => Value): Value {
  const start = performance.now();
  const value = work();
  times.push(performance.now() - start);
  return value;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
