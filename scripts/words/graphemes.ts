import { rowsOf } from "../../src/words/files.js";
import type { Grapheme } from "../../src/words/sounds/graphemes.js";
import { readData } from "./data.js";
import { READING_RULES, type ReadingRule } from "./reading-rules.js";

const VOWELS = "aàâeéèêëiîïoôuùûüyœ";

const SHORTHANDS: Readonly<Record<string, string>> = {
  V: `[${VOWELS}]`,
  C: "[bcçdfghjklmnpqrstvwxz]",
  F: "[eéèêëiîïy]",
  K: "(?:[bcdfgptv]r|[bcfgp]l|ph[lr])",
  H: "\\n",
  N: `(?![${VOWELS}nmh])`,
};

/** Matches the grapheme alone, at `lastIndex`, in a text that has each part of the word on a line. */
function compile(pattern: string): RegExp {
  const expanded = pattern.replace(/[A-Z]/g, (name) => SHORTHANDS[name] ?? name);
  const [before, letters, after] = expanded.split(/(?<!\(\?)<|>/);
  return new RegExp(`(?<=${before})(?:${letters})(?=${after})`, "my");
}

interface Reader {
  readonly expression: RegExp;
  readonly sounds: readonly string[];
  /** Nothing where the letters themselves must have been taught. */
  readonly taught: readonly string[] | undefined;
}

function readerOf([pattern, sounds, taught]: ReadingRule): Reader {
  const listOf = (text: string): string[] => (text ? text.split("+") : []);
  return {
    expression: compile(pattern),
    sounds: listOf(sounds),
    taught: taught === undefined ? taught : listOf(taught),
  };
}

const READERS = READING_RULES.map(readerOf);

/** Rules for the words that the others would misread, by word. In the file, « femme » is `f<e>mme` on a line for [a]. */
export function readExceptions(): Map<string, ReadingRule[]> {
  const exceptions = new Map<string, ReadingRule[]>();
  for (const [sounds = "", taught = "", words = ""] of rowsOf(readData("fr", "sounds"))) {
    for (const marked of words.split(" ")) {
      const word = marked.replace(/[<>]/g, "");
      const rule: ReadingRule = [`^${marked.replaceAll("-", "H")}$`, sounds, taught];
      exceptions.set(word, [...(exceptions.get(word) ?? []), rule]);
    }
  }
  return exceptions;
}

function graphemeAt(word: string, at: number, readers: readonly Reader[]): Grapheme {
  const parts = word.replace(/[- ]/g, "\n");
  for (const { expression, sounds, taught } of readers) {
    expression.lastIndex = at;
    const letters = word.slice(at, at + (expression.exec(parts)?.[0].length ?? 0));
    if (letters) return { letters, sounds, taught: taught ?? [letters] };
  }
  throw new Error(`no reading rule fits "${word.slice(at)}" in "${word}"`);
}

/** Cuts a French word as a teacher would, given the exceptions that it has. */
export function cutWord(word: string, exceptions: readonly ReadingRule[] = []): Grapheme[] {
  const readers = [...exceptions.map(readerOf), ...READERS];
  const graphemes: Grapheme[] = [];
  for (let at = 0; at < word.length; at += graphemes.at(-1)?.letters.length ?? 0) {
    graphemes.push(graphemeAt(word, at, readers));
  }
  return graphemes;
}
