import * as v from "valibot";
import type { PupilResult } from "../classroom/result.js";
import { MAX_NAME_LENGTH } from "../core/lesson.js";
import { markSchema, resultWordFields } from "./attempt.js";
import type { Format } from "./format.js";
import * as schemas from "./schemas.js";

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export const pupilName = v.pipe(schemas.text, v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const RESULT_FORMAT: Format<PupilResult> = {
  version: 2,
  // Version 1 could only be finished, and said nothing of the rules.
  upgrades: {
    1: ({ lessonId, pupil, ...rest }) => ({ ...rest, assignmentId: lessonId, name: pupil, left: [] }),
  },
  schema: v.pipe(
    v.object({
      id: schemas.id,
      assignmentId: schemas.id,
      title: schemas.text,
      name: pupilName,
      at: v.pipe(schemas.count, v.maxValue(MAX_TIME)),
      assignmentVersion: v.optional(schemas.count),
      language: v.optional(schemas.wordLanguage),
      options: v.optional(schemas.lessonOptions),
      marks: v.pipe(v.array(markSchema), v.nonEmpty()),
      left: v.array(v.object(resultWordFields)),
    }),
    v.check(
      ({ marks, left }) =>
        new Set([...marks, ...left].map(({ item }) => item)).size === marks.length + left.length,
    ),
  ),
};
