import type { View } from "../core/board.js";
import { stepsShown } from "../core/steps.js";

const PICTURE = [
  "  +-------+",
  "  |       |",
  "  |       O",
  "  |      -|-",
  "  |      | |",
  "  |",
  "==============",
];

/** The step, from 1 to c (12), at which each character of the picture appears. */
const STEPS = [
  "  344445555",
  "  3       6",
  "  3       7",
  "  2      98a",
  "  2      b c",
  "  2",
  "11111111111111",
];

/** The text gallows for a view: seven lines, or nothing before the first miss and with unlimited lives. */
export function drawing({ misses, lives }: Pick<View, "misses" | "lives">): string {
  if (lives === null || misses === 0) return "";
  const shown = stepsShown(misses, misses + lives);
  const lines = PICTURE.map((line, row) =>
    line.replace(/\S/g, (stroke, column: number) =>
      Number.parseInt(STEPS[row]?.[column] ?? "", 16) <= shown ? stroke : " ",
    ),
  );
  return lines.map((line) => line.trimEnd()).join("\n");
}
