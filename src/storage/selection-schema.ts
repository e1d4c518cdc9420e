import * as v from "valibot";
import { LEVELS } from "../words/files.js";
import type { Selection } from "../words/selection.js";
import { count, flag, language, text } from "./schemas.js";

export const selectionSchema: v.GenericSchema<unknown, Selection> = v.object({
  language,
  level: v.optional(v.picklist(LEVELS)),
  theme: v.optional(text),
  length: v.optional(count),
  letters: v.optional(text),
  pictured: flag,
  sound: v.optional(text),
  spellings: v.optional(v.array(text)),
  taught: v.optional(v.array(text)),
});
