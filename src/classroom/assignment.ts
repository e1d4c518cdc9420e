import type { WordLanguage } from "../core/language.js";
import type { Lesson, LessonOptions } from "../core/lesson.js";
import { hash } from "../core/random.js";
import type { Entry } from "../core/word.js";

export interface AssignedWord {
  /** The name that this word keeps through corrections, and that marks refer to. */
  readonly item: string;
  readonly entry: Entry;
  /** That of the list's entry, if it had one. */
  readonly entryId?: string;
}

/** Words and rules as they were last handed out. A correction is a new version; other words are another assignment. */
export interface Assignment {
  readonly id: string;
  /** From 1. */
  readonly version: number;
  readonly title: string;
  readonly language: WordLanguage;
  readonly options: LessonOptions;
  readonly words: readonly AssignedWord[];
  /** The words that only earlier versions had. */
  readonly removed: readonly AssignedWord[];
  /** The group of the list that the words come from. */
  readonly group?: string;
  /** Of the class that it went to. */
  readonly classTag?: string;
}

/** A short name for some content, the same on every device. */
export function digest(parts: readonly unknown[]): string {
  return hash(parts.join("\n")).toString(36);
}

/** Stands for a class in a link, which must stay short and say nothing of its pupils. */
export function classTagOf(classId: string): string {
  return digest([classId]);
}

/** Gives out items: the word itself, numbered when that is taken. No word holds an underscore. */
export function itemNamer(taken: Iterable<string> = []): (word: string) => string {
  const items = new Set(taken);
  // Counting on from the last number keeps a list that repeats one word from taking minutes.
  const lastNumbers = new Map<string, number>();
  return (word) => {
    let number = lastNumbers.get(word) ?? 1;
    let item = word;
    while (items.has(item)) item = `${word}_${++number}`;
    lastNumbers.set(word, number);
    items.add(item);
    return item;
  };
}

/** The id of the assignment that a lesson carries. `pendu share` keeps no list, so its words stand for one. */
export function lessonId({ id, entries }: Lesson): string {
  return id ?? digest(entries.map(({ word }) => word));
}

/** A lesson's entries, in order, each under its item. */
export function itemsOf({ entries, items }: Lesson): Map<string, Entry> {
  const itemFor = itemNamer();
  return new Map(entries.map((entry, place) => [items?.[place] ?? itemFor(entry.word), entry]));
}

/** What a link or a file carries of an assignment. */
export function toLesson({ id, version, title, language, options, words, classTag }: Assignment): Lesson {
  const entries = words.map(({ entry }) => entry);
  const itemFor = itemNamer();
  const isPlain = words.every(({ item, entry }) => item === itemFor(entry.word));
  const items = isPlain ? undefined : words.map(({ item }) => item);
  return { id, version, title, language, options, entries, items, classTag };
}

export function toAssignment(lesson: Lesson): Assignment {
  const { version = 1, title, language, options, classTag } = lesson;
  const words = [...itemsOf(lesson)].map(([item, entry]) => ({ item, entry }));
  return { id: lessonId(lesson), version, title, language, options, words, removed: [], classTag };
}
