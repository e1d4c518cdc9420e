import { itemsOf } from "../../classroom/assignment.js";
import type { Mark } from "../../classroom/result.js";
import { patternOf, viewBoard } from "../../core/board.js";
import type { Lesson } from "../../core/lesson.js";
import { wordKey } from "../../core/letters.js";
import { withArticle } from "../../core/word.js";
import { type Attempt, marksOf, newAttempt } from "../../storage/attempt.js";
import type { Round } from "../../storage/round.js";
import { isRight, type Resumed, readBookmark, scoreOf, writeBookmark } from "./bookmark.js";
import { Courier, type Probe } from "./courier.js";
import type { Platform, Values } from "./platform.js";

/**
 * What can be said of the mark. It is `unavailable` where the platform is absent or the pupil's place could not
 * be read, and `unmarked` in a sitting that the platform opens as a preview or a review.
 */
export type Recording = "recorded" | "sending" | "failed" | "unavailable" | "unmarked";

/** What a tracker needs from the page. */
export interface Surroundings {
  readonly platform: Platform;
  readonly probe: Probe;
  now(): Date;
  /** Called when `recording` may have changed. */
  onChange(): void;
}

/** Keeps a platform told of one attempt, the one that it holds. Playing again afterwards changes no mark. */
export class Tracker {
  /** Where the pupil was at the start of this sitting. */
  readonly resumed: Resumed;
  /** Out of 100, once the attempt is finished. */
  finalScore: number | undefined;
  readonly #surroundings: Surroundings;
  readonly #lesson: Lesson;
  readonly #courier: Courier;
  readonly #startedAt: number;
  /** Why nothing is written, if nothing is. */
  #silence: Recording | undefined;
  #wordsDone: number;
  /** Nothing on a platform that keeps no interactions. */
  #interactionCount: number | undefined;
  #stakes = "";

  /** Sends the mark again, in case an earlier sitting failed to. */
  static async open(surroundings: Surroundings, lesson: Lesson, id: string): Promise<Tracker> {
    const { platform } = surroundings;
    const bookmark = platform.get("cmi.suspend_data");
    const mode = platform.get("cmi.core.lesson_mode");
    const saved =
      bookmark === undefined ? undefined : await readBookmark(lesson, mode === "browse" ? "" : bookmark, id);
    const tracker = new Tracker(surroundings, lesson, saved ?? newAttempt(id, id));
    const { finalScore, resumed } = tracker;
    const isUnmarked =
      mode === "browse" || mode === "review" || platform.get("cmi.core.credit") === "no-credit";
    // What could not be read must not be written over.
    if (!saved) tracker.#silence = "unavailable";
    else if (isUnmarked && finalScore === undefined) tracker.#silence = "unmarked";
    else if (isUnmarked && platform.get("cmi.core.score.raw") === String(finalScore))
      tracker.#silence = "recorded";
    else {
      const score = finalScore ?? (bookmark ? scoreOf(resumed.marks, lesson.entries.length) : undefined);
      tracker.#courier.put({ ...scoreValues(score), ...statusValues(finalScore !== undefined) });
      void tracker.send();
    }
    return tracker;
  }

  private constructor(surroundings: Surroundings, lesson: Lesson, resumed: Resumed) {
    this.#surroundings = surroundings;
    this.#lesson = lesson;
    this.#courier = new Courier(surroundings.platform, surroundings.probe);
    this.#startedAt = surroundings.now().getTime();
    this.resumed = resumed;
    this.finalScore = resumed.finalScore;
    this.#wordsDone = resumed.marks.length;
    const count = surroundings.platform.get("cmi.interactions._count");
    this.#interactionCount = count === undefined ? undefined : Number(count);
  }

  get recording(): Recording {
    if (this.#silence) return this.#silence;
    if (this.#courier.hasFailed) return "failed";
    return this.#courier.isDone ? "recorded" : "sending";
  }

  /** To be called after each move. */
  follow(attempt: Attempt): void {
    if (this.#silence || this.finalScore !== undefined || attempt.id !== this.resumed.id) return;
    const { round } = attempt;
    const marks = marksOf(attempt);
    const total = this.#lesson.entries.length;
    const last = marks.length > this.#wordsDone ? marks.at(-1) : undefined;
    this.#wordsDone = marks.length;
    if (marks.length >= total) this.finalScore = scoreOf(marks, total);
    this.#courier.put({
      "cmi.suspend_data": writeBookmark(this.#lesson, attempt),
      ...scoreValues(marks.length > 0 ? scoreOf(marks, total) : undefined),
      ...statusValues(marks.length >= total),
      ...(last && round && this.#interactionValues(last, round)),
    });
    // A commit freezes the page for a round trip, so it is kept for the moves that a reload must not undo.
    const stakes = [marks.length, round && viewBoard(round.board).misses, round?.asked, round?.helped].join();
    if (stakes !== this.#stakes) void this.send();
    this.#stakes = stakes;
  }

  /** Also to be called from time to time while `recording` is `failed`. */
  async send(): Promise<void> {
    this.#tellTime();
    await this.#courier.send();
    this.#surroundings.onChange();
  }

  /** A sitting that wrote nothing is not ended either: Moodle would take a lesson never attempted for completed. */
  finish(): void {
    if (this.#silence) return;
    this.#tellTime();
    this.#surroundings.platform.finish();
  }

  #tellTime(): void {
    const { platform, now } = this.#surroundings;
    const seconds = Math.max(0, (now().getTime() - this.#startedAt) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    platform.set(
      "cmi.core.session_time",
      parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
    );
  }

  #interactionValues(mark: Mark, { board }: Round): Values {
    if (this.#interactionCount === undefined) return {};
    const { item, word, article, written, found } = mark;
    const path = `cmi.interactions.${this.#interactionCount++}`;
    const number = [...itemsOf(this.#lesson).keys()].indexOf(item) + 1;
    // An id is ASCII with no space.
    const parts = word.split(/[ '’-]/).map((part) =>
      wordKey(part, "fold")
        .toLowerCase()
        .replace(/[^a-z]/g, ""),
    );
    return {
      [`${path}.id`]: [number, ...parts].filter(Boolean).join("-"),
      [`${path}.type`]: "fill-in",
      [`${path}.correct_responses.0.pattern`]: board.writing?.asksArticle ? withArticle(article, word) : word,
      [`${path}.student_response`]: written ?? (found ? word : patternOf(board)),
      [`${path}.result`]: isRight(mark) ? "correct" : "wrong",
    };
  }
}

function statusValues(isOver: boolean): Values {
  return {
    "cmi.core.lesson_status": isOver ? "completed" : "incomplete",
    "cmi.core.exit": isOver ? "" : "suspend",
  };
}

/** A pupil who has only opened the lesson has no mark, rather than 0. */
function scoreValues(score: number | undefined): Values {
  if (score === undefined) return {};
  return { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) };
}
