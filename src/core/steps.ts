import { MAX_LIVES } from "./rules.js";

/**
 * Every drawing has 12 steps. With N lives, the first N steps listed here each end a miss, and the others
 * come along with the next one: the scaffold is grouped first, so that the figure keeps its suspense.
 */
const STEPS_BY_IMPORTANCE: readonly number[] = [MAX_LIVES, 7, 10, 5, 8, 11, 9, 6, 3, 1, 4, 2];

/** How many of a drawing's 12 steps show: more at each miss, and all of them at the last life. */
export function stepsShown(misses: number, lives: number): number {
  const steps = STEPS_BY_IMPORTANCE.slice(0, lives).sort((first, second) => first - second);
  return steps[misses - 1] ?? 0;
}
