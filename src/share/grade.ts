import { AIDS } from "../core/lesson.js";
import type { Mark } from "../storage/attempt.js";

/** How a word went, without the word. */
export type Grade = Omit<Mark, "item" | "word">;

/** Five switches make one digit in base 32. The misses follow in base 36, and are left out when there is none. */
export function writeGrade({ found, helped, asked = [], misses }: Grade): string {
  const switches = [found, helped, ...AIDS.map((aid) => asked.includes(aid))];
  const bits = switches.reduce((sum, isOn, bit) => (isOn ? sum + 2 ** bit : sum), 0);
  return bits.toString(32) + (misses > 0 ? misses.toString(36) : "");
}

export function readGrade(code: string): Grade | undefined {
  if (!/^[0-9a-v][0-9a-z]{0,4}$/.test(code)) return undefined;
  const bits = Number.parseInt(code.charAt(0), 32);
  const isOn = (bit: number): boolean => (bits & (2 ** bit)) !== 0;
  const asked = AIDS.filter((_, index) => isOn(2 + index));
  return {
    found: isOn(0),
    misses: Number.parseInt(code.slice(1) || "0", 36),
    asked: asked.length > 0 ? asked : undefined,
    helped: isOn(1) || undefined,
  };
}
