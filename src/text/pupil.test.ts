import { expect, test } from "vitest";
import { describeMark } from "./pupil.js";

test.each([
  [{ found: true, known: true, misses: 0 }, "su"],
  [{ found: true, misses: 2, asked: ["clue"], helped: true }, "trouvé, 2 erreurs, indice, coup de pouce"],
  [{ found: false, misses: 9 }, "manqué, 9 erreurs"],
  [{ found: false, misses: 0 }, "manqué"],
])("the mark %j reads « %s »", (mark, told) => {
  expect(describeMark(mark, "fr").replace(/\s/g, " ")).toBe(told);
});
