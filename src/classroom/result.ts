import type { WordLanguage } from "../core/language.js";
import type { Aid, LessonOptions } from "../core/lesson.js";

/** A word as a pupil met it. */
export interface ResultWord {
  /** Names the word within its assignment, whatever corrections it gets. */
  readonly item: string;
  readonly word: string;
  readonly article?: string;
}

/** How one word of a lesson went. */
export interface Mark extends ResultWord {
  /** True also for a word that was known. */
  readonly found: boolean;
  readonly misses: number;
  readonly asked?: readonly Aid[];
  readonly helped?: boolean;
  /** The try at writing the word: empty for « Je ne sais pas », absent where none was asked for. */
  readonly written?: string;
  /** Whether that try was right. */
  readonly known?: boolean;
}

/** Known: written right at once. Found: won letter by letter. Missed: lost. */
export type Verdict = "known" | "found" | "missed";

/** What one pupil did with one assignment. It reads alone, without the teacher's list. */
export interface PupilResult {
  /** The attempt's, so that a result counts once however often it is handed in. */
  readonly id: string;
  readonly assignmentId: string;
  readonly title: string;
  /** As the pupil typed or tapped it. */
  readonly name: string;
  /** When the pupil began, in milliseconds. */
  readonly at: number;
  /** These three are absent from a result that an earlier release made. */
  readonly assignmentVersion?: number;
  readonly language?: WordLanguage;
  readonly options?: LessonOptions;
  /** In the order in which the words were played. */
  readonly marks: readonly Mark[];
  /** The words not reached yet. */
  readonly left: readonly ResultWord[];
}

export function verdictOf({ known, found }: Pick<Mark, "known" | "found">): Verdict {
  if (known) return "known";
  return found ? "found" : "missed";
}

export function isFinished({ left }: PupilResult): boolean {
  return left.length === 0;
}

/** Whether `later` takes the place of `kept`: only an unfinished result gives way, and to its own sequel. */
export function supersedes(later: PupilResult, kept: PupilResult): boolean {
  const isSameAttempt = later.id === kept.id && later.name === kept.name;
  const goesFurther = later.marks.length > kept.marks.length || isFinished(later);
  return isSameAttempt && !isFinished(kept) && later.marks.length >= kept.marks.length && goesFurther;
}
