import { patternOf } from "../../core/board.js";
import type { Lesson } from "../../core/lesson.js";
import { itemsOf } from "../../modes/lesson.js";
import { type Attempt, type Mark, marksOf } from "../../storage/attempt.js";
import type { Round } from "../../storage/round.js";
import { readBookmark, writeBookmark } from "./bookmark.js";
import type { Platform } from "./platform.js";

/** Keeps a platform told of one attempt, the one that it holds. Playing again afterwards changes no mark. */
export class Tracker {
  /** False when the platform is absent, or has refused something since the last word that it took whole. */
  isRecorded: boolean;
  /** Where the pupil was at the start of this sitting. */
  readonly resumed: Attempt;
  readonly #platform: Platform;
  readonly #lesson: Lesson;
  /** What could not be read must not be written over. */
  readonly #canWrite: boolean;
  #wordsTold: number;

  static async open(platform: Platform, lesson: Lesson, id: string): Promise<Tracker> {
    const bookmark = platform.get("cmi.suspend_data");
    return new Tracker(
      platform,
      lesson,
      await readBookmark(lesson, bookmark ?? "", id),
      bookmark !== undefined,
    );
  }

  private constructor(platform: Platform, lesson: Lesson, resumed: Attempt, canWrite: boolean) {
    this.#platform = platform;
    this.#lesson = lesson;
    this.#canWrite = canWrite;
    this.resumed = resumed;
    this.#wordsTold = resumed.marks.length;
    this.isRecorded = canWrite && platform.set(this.#statusOf(resumed.marks));
  }

  /** To be called after each move. */
  follow(attempt: Attempt): void {
    if (!this.#canWrite || attempt.id !== this.resumed.id) return;
    const platform = this.#platform;
    const isPlaceKept = platform.set({ "cmi.suspend_data": writeBookmark(this.#lesson, attempt) });
    const marks = marksOf(attempt);
    if (marks.length === this.#wordsTold) {
      this.isRecorded &&= isPlaceKept;
      return;
    }
    this.#wordsTold = marks.length;
    const steps = [
      isPlaceKept,
      platform.set({ ...this.#scoreOf(marks), ...this.#statusOf(marks) }),
      this.#tellWord(marks.at(-1) as Mark, attempt.round as Round),
      platform.commit(),
    ];
    this.isRecorded = steps.every(Boolean);
  }

  #statusOf(marks: readonly Mark[]): Record<string, string> {
    const isOver = marks.length >= this.#lesson.entries.length;
    return {
      "cmi.core.lesson_status": isOver ? "completed" : "incomplete",
      "cmi.core.exit": isOver ? "" : "suspend",
    };
  }

  #scoreOf(marks: readonly Mark[]): Record<string, string> {
    const wins = marks.filter(({ found }) => found).length;
    // Rounded down, so that 100 means every word.
    const score = Math.floor((100 * wins) / this.#lesson.entries.length);
    return { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) };
  }

  /** Interactions cannot be read back, only counted. An id is ASCII with no space. */
  #tellWord({ item, word, found }: Mark, { board }: Round): boolean {
    const count = this.#platform.get("cmi.interactions._count");
    if (count === undefined) return false;
    const number = [...itemsOf(this.#lesson).keys()].indexOf(item) + 1;
    const ascii = word
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[^a-z0-9]+/gi, "-");
    const path = `cmi.interactions.${Number(count)}`;
    return this.#platform.set({
      [`${path}.id`]: `${number}-${ascii}`,
      [`${path}.type`]: "fill-in",
      [`${path}.correct_responses.0.pattern`]: word,
      [`${path}.student_response`]: found ? word : patternOf(board),
      [`${path}.result`]: found ? "correct" : "wrong",
    });
  }
}
