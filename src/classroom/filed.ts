import { type Class, type Pupil, pupilNamed } from "./class.js";
import { type PupilResult, supersedes } from "./result.js";

/** A result on the teacher's device. What the teacher says of it is kept beside it, and never in it. */
export interface Filed {
  readonly result: PupilResult;
  /** Given by the teacher, in place of the one that the result bears. */
  readonly name?: string;
  /** Whose it is, where its name would not tell. */
  readonly pupilId?: string;
}

/** What became of the results that were brought in. */
export interface Filing {
  readonly added: readonly PupilResult[];
  /** Those that took the place of their own unfinished start. */
  readonly replaced: readonly PupilResult[];
  /** Those that were already there, or whose sequel was. */
  readonly repeated: readonly PupilResult[];
}

/** Each attempt counts once, as far as it went, in whatever order its copies arrive. */
export function file(present: readonly Filed[], incoming: readonly Filed[]): Filing & { all: Filed[] } {
  const before = new Map(present.map((filed) => [filed.result.id, filed]));
  const after = new Map(before);
  for (const filed of incoming) {
    const kept = after.get(filed.result.id);
    if (!kept) after.set(filed.result.id, filed);
    else if (supersedes(filed.result, kept.result))
      after.set(kept.result.id, { ...kept, result: filed.result });
  }
  const attempts = [...new Set(incoming.map(({ result }) => result.id))].map((id) => after.get(id) as Filed);
  const having = (test: (kept: Filed | undefined, now: Filed) => boolean): PupilResult[] =>
    attempts.filter((now) => test(before.get(now.result.id), now)).map(({ result }) => result);
  return {
    all: [...after.values()],
    added: having((kept) => !kept),
    replaced: having((kept, now) => kept !== undefined && kept !== now),
    repeated: having((kept, now) => kept === now),
  };
}

export function nameOf({ name, result }: Filed): string {
  return name ?? result.name;
}

/** Nobody, for a result that waits for the teacher to say whose it is. */
export function pupilOf(filed: Filed, group: Class): Pupil | undefined {
  return group.pupils.find(({ id }) => id === filed.pupilId) ?? pupilNamed(group, nameOf(filed));
}

/** Ties a result to its pupil if a change of names would hand it to another: a second Louis joins the class. */
export function keepPupil(filed: Filed, before: Class, after: Class): Filed {
  const pupilId = pupilOf(filed, before)?.id;
  return pupilId === undefined || pupilOf(filed, after)?.id === pupilId ? filed : { ...filed, pupilId };
}
