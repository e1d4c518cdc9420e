import { digest } from "../classroom/assignment.js";
import { isSameSpelling } from "../classroom/class.js";
import { isFinished, type PupilResult, supersedes } from "../classroom/result.js";
import type { Lesson } from "../core/lesson.js";
import type { Session } from "../session/session.js";
import { ATTEMPT_FORMAT, type Attempt, attemptKey, marksOf } from "../storage/attempt.js";
import { lessonSlot } from "../storage/attempt-slots.js";
import { addToOutbox, loadOutbox } from "../storage/outbox.js";
import type { Vault } from "../storage/vault.js";
import { hasBegun, lessonMode, resultOf } from "./lesson.js";

/** What a device that several pupils share does with each one's work. */

/** Keeps a result for the teacher, and tells whether that was saved. `onNews` hears of each state of it once. */
export async function keepResult(
  vault: Vault,
  result: PupilResult,
  onNews?: (vault: Vault, result: PupilResult) => Promise<void>,
): Promise<boolean> {
  const kept = (await loadOutbox(vault.tolerant())).find((other) => other.result.id === result.id);
  const isSaved = await addToOutbox(vault, result);
  if (!kept || supersedes(result, kept.result)) await onNews?.(vault, result);
  return isSaved;
}

function pausedKey(lesson: Lesson, name: string): string {
  return attemptKey(`${lessonSlot(lesson)}-paused-${digest([name.toLowerCase()])}`);
}

/** Keeps all that a pupil has done: their result, and their attempt if it is unfinished. */
async function setAside(vault: Vault, lesson: Lesson, attempt: Attempt): Promise<void> {
  const name = attempt.players?.names[0];
  if (name === undefined || !hasBegun(attempt)) return;
  const result = resultOf(lesson, attempt);
  if (result) await keepResult(vault, result);
  if (attempt.isFinished) await vault.remove(pausedKey(lesson, name));
  else await vault.update(pausedKey(lesson, name), ATTEMPT_FORMAT, () => attempt);
}

/** The attempt that this pupil left unfinished, unless the device has seen it go further since. */
async function findPaused(vault: Vault, lesson: Lesson, name: string): Promise<Attempt | undefined> {
  const readable = vault.tolerant();
  const paused = await readable.load(pausedKey(lesson, name), ATTEMPT_FORMAT);
  if (!paused || !isSameSpelling(paused.players?.names[0] ?? "", name)) return undefined;
  const kept = (await loadOutbox(readable)).find(({ result }) => result.id === paused.id)?.result;
  const isStale = kept && (isFinished(kept) || kept.marks.length > marksOf(paused).length);
  return isStale ? undefined : paused;
}

/** An attempt that is now the pupil's. */
interface Seat {
  readonly attemptId: string;
  /** Whether they had left it unfinished. */
  readonly isResumed: boolean;
}

/**
 * Passes the lesson to this pupil, or to whoever comes next, and loses nothing of the last one's work.
 * Nothing if another tab has put someone else's attempt there meanwhile.
 */
export async function takeTurn(
  vault: Vault,
  session: Session,
  lesson: Lesson,
  { name, only }: { readonly name?: string; readonly only?: readonly string[] },
): Promise<Seat | undefined> {
  await session.refresh();
  await setAside(vault, lesson, session.attempt);
  const paused = name === undefined ? undefined : await findPaused(vault, lesson, name);
  if (paused) await session.change(() => lessonMode(lesson).corrected(paused));
  else await session.restart(only, name === undefined ? undefined : [name]);
  // Deals a word, if the one that they had left in play is no longer in the lesson.
  await session.refresh();
  const { attempt } = session;
  const isTheirs = paused
    ? attempt.id === paused.id
    : attempt.players?.names[0] === name && !hasBegun(attempt);
  return isTheirs ? { attemptId: attempt.id, isResumed: paused !== undefined } : undefined;
}
