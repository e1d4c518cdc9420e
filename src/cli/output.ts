import { fstatSync, writeFileSync } from "node:fs";

export const EXIT = { failure: 1, wrongCall: 2, hungUp: 129, interrupted: 130, terminated: 143 } as const;

const STDOUT = 1;

/** Hears the code of a failed write to standard output. */
export function onOutputError(listener: (code: string) => void): void {
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => listener(code ?? message));
  // With nowhere left to complain, the game goes on.
  process.stderr.on("error", () => undefined);
}

export function write(text: string): void {
  try {
    // On a file, Node's stream does not notice a write that a full disk cuts short.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

/** Writes lines to standard output, leaving out those that are absent or empty. */
export function print(...lines: readonly (string | undefined | false)[]): void {
  const text = lines.filter(Boolean).join("\n");
  if (text !== "") write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

let heldWarnings: string[] | undefined;

export function warn(line: string): void {
  if (heldWarnings) heldWarnings.push(line);
  else process.stderr.write(`${line}\n`);
}

/** For the live board, which would cover them: warnings gather in this list, and are printed at the exit. */
export function holdWarnings(): readonly string[] {
  const warnings: string[] = [];
  heldWarnings = warnings;
  process.on("exit", () => {
    heldWarnings = undefined;
    for (const line of warnings) warn(line);
  });
  return warnings;
}

/** Lines up rows of cells in columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}
