import { expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { determinerMender } from "./entry-upgrade.js";

const ENTRIES = [
  { word: "neige", gender: "f" },
  { word: "neige", gender: "f", article: "cette" },
  { word: "chat", gender: "m" },
  { word: "neige" },
];

test("an old entry of ours gets its determiner, and a teacher's own keeps what she wrote", async () => {
  const mend = await determinerMender(readWordFile, "fr", ENTRIES);
  expect(ENTRIES.map(mend)).toEqual([{ ...ENTRIES[0], determiner: "la" }, ...ENTRIES.slice(1)]);
});

test("offline, the entries stay as they are", async () => {
  const mend = await determinerMender(() => Promise.reject(new Error("offline")), "fr", ENTRIES);
  expect(ENTRIES.map(mend)).toEqual(ENTRIES);
});
