import fc from "fast-check";
import { expect, test } from "vitest";
import { packWords, unpackWords } from "./front-coding.js";

test("each line keeps the beginning of the one before", () => {
  expect(packWords(["chat", "chats", "chien"])).toBe("0chat\n4s\n2ien");
});

test("any sorted words come back, however much they share", () => {
  const word = fc
    .tuple(fc.nat(50), fc.stringMatching(/^[a-cé1]{1,5}$/))
    .map(([shared, end]) => "a".repeat(shared) + end);
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(unpackWords(packWords(words.sort()))).toEqual(words);
    }),
  );
});
