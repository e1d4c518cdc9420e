import { itemsOf } from "../../classroom/assignment.js";
import type { Mark } from "../../classroom/result.js";
import { patternOf } from "../../core/board.js";
import type { Lesson } from "../../core/lesson.js";
import { wordKey } from "../../core/letters.js";
import { type Attempt, marksOf } from "../../storage/attempt.js";
import type { Round } from "../../storage/round.js";
import { readBookmark, writeBookmark } from "./bookmark.js";
import type { Platform } from "./platform.js";

type Values = Record<string, string>;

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
  #wordsDone: number;
  /** The interactions that the platform has yet to take. A refused one is offered again with the next. */
  #untold: Values[] = [];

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
    this.#wordsDone = resumed.marks.length;
    this.isRecorded = canWrite && platform.set(this.#statusOf(resumed.marks));
  }

  /** To be called after each move. */
  follow(attempt: Attempt): void {
    if (!this.#canWrite || attempt.id !== this.resumed.id) return;
    const platform = this.#platform;
    const isPlaceKept = platform.set({ "cmi.suspend_data": writeBookmark(this.#lesson, attempt) });
    const marks = marksOf(attempt);
    if (marks.length === this.#wordsDone) {
      this.isRecorded &&= isPlaceKept;
      return;
    }
    this.#wordsDone = marks.length;
    this.#untold.push(this.#interactionOf(marks.at(-1) as Mark, attempt.round as Round));
    const steps = [
      isPlaceKept,
      platform.set({ ...this.#scoreOf(marks), ...this.#statusOf(marks) }),
      this.#tellWords(),
      platform.commit(),
    ];
    this.isRecorded = steps.every(Boolean);
  }

  #statusOf(marks: readonly Mark[]): Values {
    const isOver = marks.length >= this.#lesson.entries.length;
    return {
      "cmi.core.lesson_status": isOver ? "completed" : "incomplete",
      "cmi.core.exit": isOver ? "" : "suspend",
    };
  }

  #scoreOf(marks: readonly Mark[]): Values {
    const wins = marks.filter(({ found }) => found).length;
    // Rounded down, so that 100 means every word.
    const score = Math.floor((100 * wins) / this.#lesson.entries.length);
    return { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) };
  }

  #interactionOf({ item, word, found }: Mark, { board }: Round): Values {
    const number = [...itemsOf(this.#lesson).keys()].indexOf(item) + 1;
    // An id is ASCII with no space.
    const parts = word.split(/[ '’-]/).map((part) =>
      wordKey(part, "fold")
        .toLowerCase()
        .replace(/[^a-z]/g, ""),
    );
    return {
      id: [number, ...parts].filter(Boolean).join("-"),
      type: "fill-in",
      "correct_responses.0.pattern": word,
      student_response: found ? word : patternOf(board),
      result: found ? "correct" : "wrong",
    };
  }

  /** Interactions cannot be read back, only counted. */
  #tellWords(): boolean {
    const count = (): string | undefined => this.#platform.get("cmi.interactions._count");
    let isWhole = true;
    this.#untold = this.#untold.filter((values) => {
      const before = count();
      const paths = Object.entries(values).map(([key, value]) => [
        `cmi.interactions.${Number(before)}.${key}`,
        value,
      ]);
      if (before !== undefined && this.#platform.set(Object.fromEntries(paths))) return false;
      isWhole = false;
      // One that was taken in part is there already, and must not come twice.
      return before === undefined || count() === before;
    });
    return isWhole;
  }
}
