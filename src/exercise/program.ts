import type { Problem } from "./problem.js";

/** What a console game prints before it waits for the player, or stops. */
export interface Screen {
  readonly text: string;
  readonly isWaiting: boolean;
  readonly problem?: Problem;
}

export interface Dialogue {
  /** Types a line, unless this is the opening, and gives what follows. */
  next(line?: string): Promise<Screen>;
  close(): void;
}

export interface Program {
  /** The same seed is likely to draw the same word again, though nothing relies on it. */
  start(seed: number): Dialogue;
  /** False once the program has had its share of time. */
  hasTime(): boolean;
}
