import type { RoundView } from "../../session/view.js";

export const MAX_STARS = 3;

/** The stars of a win: three with one miss at most, two with up to four. Help or a wrong spelling costs one. */
export function starsOf({ misses, helped, known }: Pick<RoundView, "misses" | "helped" | "known">): number {
  const byMisses = misses <= 1 ? MAX_STARS : misses <= 4 ? 2 : 1;
  return Math.max(1, Math.min(byMisses - Number(helped), known === false ? 2 : MAX_STARS));
}
