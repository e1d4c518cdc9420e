import { expect, test } from "vitest";
import { isPicture, lengthOf, printable, withArticle } from "./word.js";

test("length counts blanks", () => {
  expect(["cœur", "arc-en-ciel", "R2-D2"].map(lengthOf)).toEqual([5, 9, 2]);
});

test("an elided article joins its word", () => {
  expect(["un", "l'", "l’", "s'il", undefined].map((article) => withArticle(article, "ami"))).toEqual([
    "un ami",
    "l'ami",
    "l’ami",
    "s'il ami",
    "ami",
  ]);
});

test("printable text can neither drive a terminal nor reorder a page", () => {
  expect(printable(" a\x1b[2J\x9b\u202eb\r\nc \x07 ")).toBe("a[2Jb c");
});

test("a picture is one emoji, however many code points it takes", () => {
  expect(["🐇", "☀️", "👩‍🍳", "👍🏽", "🇫🇷", "3️⃣"].filter((text) => !isPicture(text))).toEqual([]);
  expect(["", "3", "a", "🐇🐇", "🐇 lapin", "<b>"].filter(isPicture)).toEqual([]);
});
