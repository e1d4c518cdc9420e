import { classTagOf } from "./assignment.js";
import { type PupilResult, supersedes } from "./result.js";

/** What a class tablet knows of a class: enough for each child to tap their name. */
export interface Roster {
  /** The class's. */
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly string[];
}

/** The classes whose names a lesson offers: its own, or any if it went to none. */
export function rostersFor(rosters: readonly Roster[], classTag: string | undefined): readonly Roster[] {
  return rosters.filter(({ id }) => classTag === undefined || classTagOf(id) === classTag);
}

/** A result kept on the device where it was played. */
export interface Kept {
  readonly result: PupilResult;
  /** Whether the teacher has said that they have it. */
  readonly isGiven?: boolean;
}

/** Given results stay for a while, in case it was a child who said so. */
const MAX_GIVEN = 300;

/** The same array unless the result is new, or goes further than the one that is kept. */
export function withResult(outbox: readonly Kept[], result: PupilResult): readonly Kept[] {
  const kept = outbox.find((other) => other.result.id === result.id);
  if (kept && !supersedes(result, kept.result)) return outbox;
  return [...outbox.filter((other) => other !== kept), { result }];
}

/** A result that went further since it was shown to the teacher is still to be handed in. */
export function withGiven(outbox: readonly Kept[], shown: readonly PupilResult[]): readonly Kept[] {
  const wasShown = (result: PupilResult): boolean =>
    shown.some((other) => other.id === result.id && !supersedes(result, other));
  const marked = outbox.map((kept) => (wasShown(kept.result) ? { ...kept, isGiven: true } : kept));
  const dropped = new Set(
    marked.filter(({ result, isGiven }) => isGiven && !wasShown(result)).slice(0, -MAX_GIVEN),
  );
  return marked.filter((kept) => !dropped.has(kept));
}
