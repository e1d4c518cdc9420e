import { expect, test } from "vitest";
import { hintFor } from "./hints.js";

test.each([
  [[1], /seule la première/],
  [[3], /seule la dernière/],
  [[2, 4], /décalé d'un rang/],
  [[3, 1], /ordre croissant/],
  [[], /return placé dans une boucle/],
])("the places %j of a in « papa » get their own hint", (got, hint) => {
  const mistake = { id: "places", args: ["a", "papa"], expected: [1, 3], got, printed: false };
  expect(hintFor(mistake, "python")).toMatch(hint);
});
