import { readFileSync } from "node:fs";
import { cutWord } from "../scripts/words/graphemes.js";
import { spellingKey } from "../src/core/word.js";
import { CURATED_LEVELS, type CuratedLevel, rowsOf } from "../src/words/files.js";
import { findWords } from "../src/words/selection.js";
import { printTable } from "./strategy-report.js";
import { readWordFile } from "./word-files.js";

/** Our sounds, and the symbols of the reference in which they are heard. It does not tell é from è, and has no « ui ». */
const SYMBOLS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."aolmnfvszpbtdkgw"].map((letter) => [letter, letter])),
  i: "i ij",
  u: "y",
  "é è": "e",
  eu: "ø",
  ou: "u",
  on: "ɔ̃",
  an: "ɑ̃",
  in: "ɛ̃",
  oi: "wa waj",
  oin: "wɛ̃",
  ill: "j ij waj",
  ch: "ʃ tʃ",
  gn: "ɲ",
  r: "ʁ",
  j: "ʒ dʒ",
  t: "t tʃ",
  d: "d dʒ dz",
  z: "z dz",
  x: "ks gz",
};

type Reference = ReadonlyMap<string, readonly string[]>;

async function wordsOf(level: CuratedLevel, sound?: string): Promise<string[]> {
  return (await findWords(readWordFile, { language: "fr", level, sound })).map(({ word }) => word);
}

/** For each sound, the words that only one side hears it in: `+` for us, `-` for the reference. */
function disagreements(
  words: readonly string[],
  reference: Reference,
  weHear: (word: string, sound: string) => boolean,
): [sound: string, words: string[]][] {
  return Object.entries(SYMBOLS).map(([sounds, symbols]) => [
    sounds,
    words.flatMap((word) => {
      const ours = sounds.split(" ").some((sound) => weHear(word, sound));
      const theirs = symbols.split(" ").some((symbol) => reference.get(spellingKey(word))?.includes(symbol));
      return ours === theirs ? [] : `${ours ? "+" : "-"}${word}`;
    }),
  ]);
}

async function benchLevel(level: CuratedLevel, reference: Reference): Promise<(string | number)[]> {
  const words = (await wordsOf(level)).filter((word) => reference.has(spellingKey(word)));
  const chosen = new Map<string, Set<string>>();
  for (const sound of Object.keys(SYMBOLS).flatMap((sounds) => sounds.split(" "))) {
    chosen.set(sound, new Set(await wordsOf(level, sound)));
  }
  const byRules = new Map(words.map((word) => [word, cutWord(word).flatMap(({ sounds }) => sounds)]));
  const built = disagreements(words, reference, (word, sound) => chosen.get(sound)?.has(word) ?? false);
  const rulesAlone = disagreements(
    words,
    reference,
    (word, sound) => byRules.get(word)?.includes(sound) ?? false,
  );
  if (level === "easy") {
    for (const [sound, odd] of built) if (odd.length > 0) console.log(`[${sound}] ${odd.join(" ")}`);
  }
  const agreement = (odd: readonly string[]): string =>
    `${(100 - (100 * new Set(odd.map((word) => word.slice(1))).size) / words.length).toFixed(2)}%`;
  const worst = built.reduce((one, other) => (other[1].length > one[1].length ? other : one));
  return [
    level,
    words.length,
    agreement(built.flatMap(([, odd]) => odd)),
    `[${worst[0]}] ${agreement(worst[1])}`,
    agreement(rulesAlone.flatMap(([, odd]) => odd)),
  ];
}

/** Prints how often choosing by sound agrees with a reference whose columns are a word and its sounds. */
export async function benchSounds(): Promise<void> {
  const path = process.env.PENDU_BENCH_SOUNDS;
  if (!path) return console.log("\nThe sounds are skipped: name the reference in PENDU_BENCH_SOUNDS.");
  const reference = new Map(
    rowsOf(readFileSync(path, "utf8")).map(([word = "", sounds = ""]) => [
      spellingKey(word),
      sounds.split(" "),
    ]),
  );
  const rows = [];
  for (const level of CURATED_LEVELS) rows.push(await benchLevel(level, reference));
  printTable("Choosing by sound: the words on which we agree with the reference", [
    ["", "words in both", "on every sound", "on the worst sound", "on every sound, without the exceptions"],
    ...rows,
  ]);
}
