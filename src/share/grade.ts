import type { Mark, ResultWord } from "../classroom/result.js";
import { AIDS } from "../core/lesson.js";

/** How a word went, without the word or what was written. */
export type Grade = Omit<Mark, keyof ResultWord | "written">;

const KNOWN = "+";
const NOT_KNOWN = "-";

/**
 * Five switches make one digit in base 32. The misses follow in base 36, and are left out when there is none.
 * Where the word was to be written first, a last sign tells whether it was known.
 */
export function writeGrade({ found, helped, asked = [], misses, known }: Grade): string {
  const switches = [found, helped, ...AIDS.map((aid) => asked.includes(aid))];
  const bits = switches.reduce((sum, isOn, bit) => (isOn ? sum + 2 ** bit : sum), 0);
  const sign = known ? KNOWN : NOT_KNOWN;
  return bits.toString(32) + (misses > 0 ? misses.toString(36) : "") + (known === undefined ? "" : sign);
}

export function readGrade(code: string): Grade | undefined {
  const [, digit, misses, sign] = /^([0-9a-v])([0-9a-z]{0,4})([+-]?)$/.exec(code) ?? [];
  if (!digit) return undefined;
  const bits = Number.parseInt(digit, 32);
  const isOn = (bit: number): boolean => (bits & (2 ** bit)) !== 0;
  const asked = AIDS.filter((_, index) => isOn(2 + index));
  return {
    found: isOn(0),
    misses: Number.parseInt(misses || "0", 36),
    asked: asked.length > 0 ? asked : undefined,
    helped: isOn(1) || undefined,
    known: sign ? sign === KNOWN : undefined,
  };
}
