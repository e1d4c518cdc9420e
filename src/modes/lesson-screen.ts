import type { Lesson } from "../core/lesson.js";
import type { Attempt } from "../storage/attempt.js";
import { hasBegun } from "./lesson.js";

export type PupilScreen = "name" | "resume" | "play" | "summary" | "hand-in";

/** What the person at the device has asked for. It holds for one attempt: any other may be someone else's. */
export interface Visit {
  readonly attemptId: string;
  readonly wants: "play" | "summary" | "hand-in";
}

/** Which screen of a lesson to show. A class tablet asks for a name, and never shows who played last. */
export function pupilScreen(
  lesson: Lesson,
  attempt: Attempt,
  visit: Visit | undefined,
  isClassTablet: boolean,
): PupilScreen {
  const { asksResults } = lesson.options;
  const { id, players, round, isFinished } = attempt;
  if (asksResults && !players) return "name";
  if (visit?.attemptId === id)
    return visit.wants === "play" && isFinished && !round ? "summary" : visit.wants;
  if (asksResults && isClassTablet) return "name";
  return players || hasBegun(attempt) ? "resume" : "play";
}
