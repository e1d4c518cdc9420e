import { expect, test } from "vitest";
import { keyboard } from "./letters.js";

const extras = (...call) =>
  keyboard(...call)
    .slice(26)
    .join("");

test("folded accents need no key beyond A–Z", () => {
  expect(keyboard(["été", "cœur", "mañana"]).join("")).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
});

test.each([
  [undefined, "ÀÂÇÈÉÊËÎÏÔÙÛÜ"],
  ["fr", "ÀÂÇÈÉÊËÎÏÔÙÛÜ"],
  ["en", ""],
  ["es", "ÁÉÍÑÓÚÜ"],
  ["de", "ÄÖÜ"],
  ["it", "ÀÈÉÌÒÙ"],
])("strict mode shows the accents of %s", (language, accents) => {
  expect(extras(["piano"], "strict", language)).toBe(accents);
});

test("another script comes whole and in its own order", () => {
  expect(extras(["город"])).toBe("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
  expect(extras(["πόλη"], "strict", "en")).toBe("ΑΆΒΓΔΕΈΖΗΉΘΙΊΪΚΛΜΝΞΟΌΠΡΣΤΥΎΫΦΧΨΩΏ");
});

test.each([
  ["город", "йод", "fr"],
  ["שלום", "בית", "fr"],
  ["ねこ", "いぬ", "fr"],
  ["café", "naïve", "en"],
  ["mañana", "canción", "es"],
  ["bjørn", "þing", "fr"],
])("%s and %s get the same keys", (first, second, language) => {
  expect(keyboard([first], "strict", language)).toEqual(keyboard([second], "strict", language));
});

test("letters of no known alphabet hide among their neighbours", () => {
  expect([...extras(["學校"])]).toEqual(expect.arrayContaining(["學", "校"]));
  expect(extras(["學校"]).length).toBe(24);
});

test("a long list adds only the rare letters that it uses", () => {
  expect(extras([...Array(30).fill("cat"), "piñata"], "strict", "en")).toBe("Ñ");
});
