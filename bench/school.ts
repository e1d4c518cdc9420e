import type { Page } from "@playwright/test";
import { type Assignment, classTagOf } from "../src/classroom/assignment.js";
import type { Class } from "../src/classroom/class.js";
import { planOf, withAssignment } from "../src/classroom/hand-out.js";
import type { List } from "../src/classroom/list.js";
import type { Mark, PupilResult } from "../src/classroom/result.js";
import { DEFAULT_LESSON_OPTIONS, PRESET_HELP } from "../src/core/lesson.js";
import { seededDice } from "../src/core/random.js";
import { changeClasses, sendToClass } from "../src/storage/classes.js";
import { fileResults } from "../src/storage/register.js";
import { addList } from "../src/storage/saved-lists.js";
import type { Store } from "../src/storage/store.js";
import { Vault } from "../src/storage/vault.js";
import { memoryStore } from "../src/web/platform/memory-store.js";

/** A made-up school, for the benchmark and the browser tests. */

export const FIRST_NAMES: readonly string[] =
  `Adam Alice Ambre Anna Arthur Camille Chloé Eden Emma Gabriel Hugo Inès
  Jade Jean-Baptiste Jules Léa Léo Lina Louis Louise Lucas Maël Marie-Charlotte Mia Mohamed Nina Noah Rose Sacha Zoé`.split(
    /\s+/,
  );

const WORDS: readonly string[] = `bateau château gâteau chapeau oiseau rideau maison fraise cerise valise
  éléphant dauphin photo pharmacie montagne champignon araignée cygne lapin jardin sapin poussin mouton ballon
  citron pompier tambour jambe orange serpent dent enfant soleil abeille feuille grenouille citrouille papillon
  girafe bougie guitare garçon glaçon poisson voiture étoile fourmi hibou hérisson écureuil`.split(/\s+/);

const WEEK = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(2026, 8, 7, 9);
const DICTATION = { ...DEFAULT_LESSON_OPTIONS, help: PRESET_HELP.dictation, asksResults: true };

const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/e?au/, "o"],
  [/ph/, "f"],
  [/gn/, "ni"],
  [/(.)\1/, "$1"],
  [/.$/, ""],
];

/** The same pupil always does the same with the same assignment. */
export function resultOf(assignment: Assignment, name: string, at: number = FIRST_MONDAY): PupilResult {
  const { id, version, title, language, options, words } = assignment;
  const roll = seededDice(id + name);
  const ease = 3 + roll(8);
  const marks = words.map(({ item, entry: { word } }): Mark => {
    const slips = SLIPS.filter(([pattern]) => pattern.test(word));
    const [pattern, slip] = slips[roll(3) === 0 ? slips.length - 1 : 0] as [RegExp, string];
    if (roll(ease) >= slips.length) return { item, word, found: true, misses: 0, written: word, known: true };
    const found = roll(4) > 0;
    const written = word.replace(pattern, slip);
    return { item, word, found, misses: found ? 1 + roll(5) : 9, written, known: false };
  });
  const attempt = `${id}-${roll(2 ** 30).toString(36)}`;
  return {
    id: attempt,
    assignmentId: id,
    assignmentVersion: version,
    title,
    name,
    at,
    language,
    options,
    marks,
    left: [],
  };
}

export interface SchoolSize {
  readonly classes: number;
  /** Of each class, or in all when there is none. */
  readonly lists: number;
  readonly pupils: number;
  readonly words: number;
  /** How many pupils hand in each list, if not all. */
  readonly handIn?: number;
}

export interface School {
  readonly store: Store;
  readonly assignments: readonly Assignment[];
}

/** Written through the page's own storage code. Each class has a list a week. */
export async function makeSchool(size: SchoolSize): Promise<School> {
  const store = memoryStore();
  const vault = new Vault(store, () => undefined);
  const names = FIRST_NAMES.slice(0, size.pupils);
  const classes = Array.from({ length: size.classes }, (_, number): Class => {
    const pupils = names.map((name, place) => ({ id: `p${number}-${place}`, name, otherNames: [] }));
    return { id: `c${number}`, name: `CE1 ${"ABCDE"[number]}`, pupils, assignments: [] };
  });
  await changeClasses(vault, () => classes);
  const assignments: Assignment[] = [];
  const results: PupilResult[] = [];
  for (const group of classes.length > 0 ? classes : [undefined]) {
    for (let week = 0; week < size.lists; week++) {
      const list: List = {
        id: `l${assignments.length}`,
        title: `Semaine ${week + 1}`,
        language: "fr",
        entries: Array.from({ length: size.words }, (_, place) => ({
          word: WORDS[(week * 7 + place) % WORDS.length] as string,
        })),
        options: DICTATION,
        classTag: group && classTagOf(group.id),
      };
      const { assignment } = planOf(list);
      const at = FIRST_MONDAY + week * WEEK;
      await addList(vault, withAssignment(list, assignment));
      if (group) await sendToClass(vault, group.id, { id: assignment.id, title: assignment.title, at });
      assignments.push(assignment);
      results.push(...names.slice(0, size.handIn).map((name) => resultOf(assignment, name, at)));
    }
  }
  await fileResults(vault, results);
  return { store, assignments };
}

const TEXTS_AT_A_TIME = 200;

/** Copies a school into the database of a page that is open. */
export async function install(page: Page, { store }: School): Promise<void> {
  const keys = await store.keys(() => undefined);
  for (let start = 0; start < keys.length; start += TEXTS_AT_A_TIME) {
    const some = keys.slice(start, start + TEXTS_AT_A_TIME);
    const texts = await Promise.all(some.map(async (key) => [key, await store.read(key)]));
    await page.evaluate(`new Promise((done) => {
      const opening = indexedDB.open("pendu");
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onsuccess = () => {
        const writing = opening.result.transaction("texts", "readwrite");
        for (const [key, text] of ${JSON.stringify(texts)}) writing.objectStore("texts").put(text, key);
        writing.oncomplete = () => done(opening.result.close());
      };
    })`);
  }
}
