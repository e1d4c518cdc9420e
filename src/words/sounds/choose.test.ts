import { expect, test } from "vitest";
import { readWordFile } from "../../../tests/doubles.js";
import { titleBySound } from "../../text/sound-title.js";
import { builtInDeck } from "../deck.js";
import { lookUp } from "../look-up.js";
import { drawWords, findWords } from "../selection.js";
import { chooseBySound } from "./choose.js";
import { loadGraphemes, packGraphemes } from "./graphemes.js";
import { lastStepOf, parseTaught, taughtUpTo } from "./progression.js";
import { parseSound } from "./sounds.js";

const EASY = { language: "fr", level: "easy" };
const wordsOf = async (choices) =>
  (await findWords(readWordFile, { ...EASY, ...choices })).map(({ word }) => word);

test.each([
  [{ sound: "o" }, "vélo jaune bateau hôpital", "roi loup poussin bonbon"],
  [{ sound: "an" }, "dent jambe panda paon", "banane canard piano chien"],
  [{ sound: "in" }, "lapin main chien lundi", "farine loin"],
  [{ sound: "z" }, "zèbre maison", "nez poisson parasol"],
  [{ sound: "t" }, "moto huit", "chat addition"],
  [{ sound: "o", spellings: ["au", "eau"] }, "jaune bateau", "vélo goal"],
  [{ taught: ["a", "i", "l", "r", "ou", "p"] }, "lit rat roue lourd roux poule", "loup riz lait paille"],
  [{ taught: ["a", "c", "i", "o", "r", "s", "g", "é", "l"] }, "sac gare sol classe", "rose glace cage sel"],
  [{ taught: ["a", "c", "o", "r", "g", "l", "s=z", "c=s", "g=j"] }, "rose glace cage", "sac"],
  [{ taught: ["f", "e", "m", "a", "e=è"] }, "", "femme"],
  [{ sound: "o", taught: ["v", "é", "l", "o", "i", "eau"], pictured: true }, "vélo olive eau", "île vol"],
])("%j has %s, but not %s", async (choices, kept, left) => {
  const words = await wordsOf(choices);
  expect(kept.split(" ").filter((word) => word && !words.includes(word))).toEqual([]);
  expect(left.split(" ").filter((word) => words.includes(word))).toEqual([]);
});

test("the dictionary and other languages have no word by sound", async () => {
  expect((await builtInDeck(readWordFile, { ...EASY, level: "dictionary", sound: "o" })).size).toBe(0);
  expect(await wordsOf({ language: "en", sound: "o" })).toEqual([]);
});

test.each([
  ["o", "Chaud", "..ss-"],
  ["ou", "hibou", "-..ss"],
  ["i", "fille", ".s..-"],
  ["ill", "crayon", "...s.."],
  ["eu", "cœur", ".ss."],
  ["eu", "coeur", undefined],
])("in a lesson on [%s], %s is coloured %s", async (sound, word, colours) => {
  const { chosen } = await chooseBySound(readWordFile, ["easy"], [{ word }], { sound });
  expect(chosen.map((entry) => entry.colours)).toEqual([colours]);
});

test.each(["a", "b", "c"])("a draw shares its places among the spellings, with seed %s", async (seed) => {
  const entries = await drawWords(readWordFile, { ...EASY, sound: "o" }, 9, seed);
  const count = (pattern) => entries.filter(({ word }) => pattern.test(word)).length;
  expect([entries.length, count(/eau/), count(/^(?!.*eau).*au/)]).toEqual([9, 3, 3]);
  for (const { colours, clue } of entries)
    expect([colours, clue]).toEqual([expect.stringMatching(/s/), expect.any(String)]);
});

test("sight words come only when they are chosen, but can always be looked up", async () => {
  expect(await wordsOf({})).not.toContain("dans");
  expect(await wordsOf({ sound: "an" })).not.toContain("dans");
  expect(await wordsOf({ sound: "an", theme: "mots-outils" })).toContain("dans");
  expect((await lookUp(readWordFile, "fr", ["dans"])).get("dans").translation).toMatch(/in/);
});

test("names are read as they are typed", () => {
  expect(["[OU]", "e\u0301", "un", "eau"].map(parseSound)).toEqual([
    { sound: "ou" },
    { sound: "é" },
    { sound: "in", spellings: ["un"] },
    undefined,
  ]);
  expect(parseTaught("A, ll ;oeu c = s,c=k,eille,l,").value).toEqual(["a", "l", "œu", "c=s", "c", "eil"]);
  expect(["a,bl", ","].map((typed) => parseTaught(typed).problem)).toEqual(["bl", ","]);
});

test("a list is titled after its choices", () => {
  expect(titleBySound({ sound: "o", taught: ["a"] }, "fr")).toBe("Le son [o]");
  expect(titleBySound({ sound: "o", spellings: ["au", "eau"] }, "fr")).toBe("Le son [o] : au, eau");
  expect(titleBySound({ taught: ["ch", "a"] }, "en", "Animaux")).toBe('Decodable words up to "ch" · Animaux');
});

test("« jusqu'à ch » is every grapheme that is taught before it", () => {
  expect(taughtUpTo(lastStepOf(["ch", "a"])).join(" ")).toBe("a i o u é e l r f j ou v m s ch");
});

test("graphemes read back as they were packed", async () => {
  const noyaux = [
    { letters: "n", sounds: ["n"], taught: ["n"] },
    { letters: "oy", sounds: ["oi", "ill"], taught: ["oy"] },
    { letters: "au", sounds: ["o"], taught: ["au"] },
    { letters: "x", sounds: [], taught: [] },
  ];
  const read = await loadGraphemes(async () => packGraphemes([noyaux]), ["easy"]);
  expect([...read.values()]).toEqual([noyaux]);
});
