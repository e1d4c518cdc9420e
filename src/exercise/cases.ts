import { seededDice } from "../core/random.js";
import { TASKS, type TaskId, type Value } from "./tasks.js";

export type Case = readonly Value[];

const GENERATED_CASES = 80;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const WORDS = (
  "a or ici ara elle papa kiwi pendu banane ananas erreur assez bonbon wagon jazz quiz yeux vif " +
  "cascade mammouth xylophone hippopotame programmation"
).split(" ");

function generator(id: TaskId): () => Case {
  const roll = seededDice(id);
  const one = (items: string | readonly string[]): string => items[roll(items.length)] ?? "";
  const some = (text: string, outOfFour: number): string =>
    [...new Set(text)]
      .filter(() => roll(4) < outOfFour)
      .reduce((kept, letter) => (roll(2) ? kept + letter : letter + kept), "");

  return () => {
    const word = one(WORDS);
    const phrase = roll(5) ? word : `${word} ${one(WORDS)}`;
    const letter = one(roll(3) ? word : ALPHABET);
    const tried = some(some(word, roll(5)) + some(ALPHABET, 1).slice(0, roll(3)), 4);
    const before = tried.replace(letter, "");
    const found = [...before].filter((other) => word.includes(other)).join("");
    const hidden = [...word].map((other) => (before.includes(other) ? other : ".")).join("");
    const places = [...word].flatMap((other, place) => (other === letter ? [place] : []));
    const cases: Record<TaskId, Case> = {
      choose: [WORDS],
      mask: [word, tried],
      validate: [roll(3) ? letter : one(["", "3", "?", "ab", tried.slice(0, 2), word]), tried],
      found: [word, tried],
      space: [roll(2) ? word : word.replace(letter, "_")],
      turn: [word, letter, found, before, 1 + roll(7)],
      occurs: [letter, phrase],
      places: [letter, phrase],
      uncover: [hidden, letter, places],
      hide: [phrase],
    };
    return cases[id];
  };
}

/** The statement's examples, then the same generated cases at every run. */
export function casesOf(id: TaskId): Case[] {
  return [...TASKS[id].examples, ...Array.from({ length: GENERATED_CASES }, generator(id))];
}

/** Whether the statement says what happens in this case: shrinking must not stray outside it. */
function isFair(id: TaskId, args: Case): boolean {
  const [first = "", second = "", third = "", fourth = "", fifth] = args.map(String);
  if (id === "turn") {
    const found = [...fourth].filter((letter) => first.includes(letter)).join("");
    return first !== "" && second !== "" && third === found && Number(fifth) > 0;
  }
  if (id === "uncover") return second !== "" && (args[2] as number[]).every((place) => first[place] === ".");
  if (id === "occurs" || id === "places") return first !== "" && second !== "";
  return id === "validate" || id === "hide" || first !== "";
}

function smallerValues(value: Value): Value[] {
  if (typeof value === "string") return [...value].map((_, at) => value.slice(0, at) + value.slice(at + 1));
  if (typeof value !== "object") return [];
  const lowered = value.every((item) => Number(item) > 0) ? [value.map((item) => Number(item) - 1)] : [];
  return [...value.map((_, at) => value.toSpliced(at, 1)), ...(value.length > 0 ? lowered : [])];
}

/** The cases that are one step simpler: a letter less everywhere, or one argument shortened. */
export function smallerCases(id: TaskId, args: Case): Case[] {
  const letters = new Set(args.filter((value) => typeof value === "string").join(""));
  const without = (letter: string): Case =>
    args.map((value) => (typeof value === "string" ? value.replaceAll(letter, "") : value));
  const shortened = args.flatMap((value, at) =>
    smallerValues(value).map((smaller) => args.with(at, smaller)),
  );
  return [...[...letters].map(without), ...shortened].filter((smaller) => isFair(id, smaller));
}
