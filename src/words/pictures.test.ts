import { expect, test } from "vitest";
import { readWordFile } from "../../tests/doubles.js";
import { loadPicture, packPictures } from "./pictures.js";

test.each(["🐝", "🧑‍🚒", "🇧🇹", "#️⃣"])("%s has a drawing that names nothing", async (picture) => {
  const svg = await loadPicture(readWordFile, picture);
  expect(svg).toMatch(/^<svg [ -~]*<\/svg>$/);
  expect(svg).not.toMatch(/ id=|<title|<text/);
});

test("a variation selector makes no difference", async () => {
  expect(await loadPicture(readWordFile, "\u2764")).toContain("<path");
  expect(await loadPicture(readWordFile, "\u2764\ufe0f")).toBe(await loadPicture(readWordFile, "\u2764"));
});

test("a skin tone, or a pack out of reach, gives no drawing", async () => {
  expect(await loadPicture(readWordFile, "👍🏽")).toBeUndefined();
  expect(await loadPicture(() => Promise.reject(new Error("offline")), "🐝")).toBeUndefined();
});

test("a lesson's pack holds its pictures alone", async () => {
  const pictures = ["🐝", "🐝", "🇧🇹", "👍🏽"];
  const pack = await packPictures(readWordFile, pictures);
  for (const picture of pictures) {
    expect(await loadPicture(async () => pack, picture)).toBe(await loadPicture(readWordFile, picture));
  }
  expect(pack.match(/<svg/g).length).toBe(2);
});
