import { type OpenThinker, rememberLast } from "../../session/subject.js";
import { loadCode } from "../ui/use-task.js";
import { readWordFile } from "./files.js";

/** The solver and God, loaded into a worker when first needed. */
export const think: OpenThinker = rememberLast(async (subject) => {
  const { startThinker } = await loadCode(() => import("./thinker.js"));
  return startThinker(readWordFile, subject);
});
