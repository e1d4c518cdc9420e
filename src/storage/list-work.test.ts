import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryVault } from "../../tests/doubles.js";
import { DEFAULT_LESSON_OPTIONS } from "../core/lesson.js";
import {
  copyList,
  forgetDeletedLists,
  loadDrafts,
  loadSource,
  SHELF,
  saveDraft,
  saveSource,
} from "./list-work.js";
import { addList, loadList } from "./saved-lists.js";

const fixture = (name) => readFileSync(`tests/fixtures/list-work/${name}-v1.json`, "utf8");

test("version 1 of a source and of drafts opens whole", async () => {
  const { vault } = memoryVault({ "source-a.json": fixture("source"), "drafts-a.json": fixture("drafts") });
  expect(await loadSource(vault, "a")).toEqual({ ...JSON.parse(fixture("source")), version: undefined });
  await saveDraft(vault, "a", "new", "cha");
  expect(await loadDrafts(vault, "a")).toEqual({ title: "Semai", new: "cha" });
  await saveDraft(vault, "a", "title");
  expect(await loadDrafts(vault, "a")).toEqual({ new: "cha" });
});

test("what belonged to a deleted list goes, and erasing leaves nothing", async () => {
  const { vault } = memoryVault({
    "source-gone.json": fixture("source"),
    "drafts-gone.json": fixture("drafts"),
  });
  await addList(vault, { id: "a", title: "", language: "fr", entries: [], options: DEFAULT_LESSON_OPTIONS });
  await saveSource(vault, "a", { content: "chat", isFile: false, choices: { language: "fr" } });
  await saveDraft(vault, SHELF, "paste", "loup");
  await forgetDeletedLists(vault);
  expect((await vault.keys()).sort()).toEqual(["drafts-_shelf.json", "list-a.json", "source-a.json"]);
  await vault.erase();
  expect(await loadSource(vault, "a")).toBeUndefined();
});

test("a copy has the file of its original, a title of its own, and none of its assignments", async () => {
  const { vault } = memoryVault({ "source-a.json": fixture("source") });
  const list = { id: "a", title: "Mer", language: "fr", entries: [], options: DEFAULT_LESSON_OPTIONS };
  await addList(vault, list);
  await copyList(vault, { ...list, assignments: [{}] }, "b", "Mer");
  expect(await loadList(vault, "b")).toEqual({ ...list, id: "b", title: "Mer (2)" });
  expect(await loadSource(vault, "b")).toEqual(await loadSource(vault, "a"));
});
