import { expect, it } from "vitest";
import {
  acceptOffers,
  addRows,
  changeRow,
  inLanguage,
  retypeRow,
  rowKey,
  settleDoubts,
  withdrawOffers,
} from "./edit.js";

const CAT = { word: "chat", article: "le", clue: "Il miaule.", gender: "m", picture: "🐱", unticked: true };
const LIST = [CAT, { word: "loup" }, { word: "loup", group: "B" }];

it("retypes only the cells given, wherever the row now is", () => {
  const edited = retypeRow([...LIST].reverse(), rowKey(CAT), { group: " A " }, "fr");
  expect(edited.value[2]).toEqual({ ...CAT, group: "A" });
  expect(retypeRow(LIST, rowKey(CAT), { word: "souris", clue: "" }, "fr").value[0]).toEqual({
    id: "le chat",
    word: "souris",
    picture: "🐱",
    unticked: true,
  });
  expect(retypeRow(LIST, "gone", { word: "rat" }, "fr").value).toBe(LIST);
});

it("refuses a bad word, and a duplicate in the same group", () => {
  expect(retypeRow(LIST, rowKey(CAT), { word: "42" }, "fr").problem).toBe("no-letter");
  expect(retypeRow(LIST, rowKey(LIST[2]), { group: "" }, "fr").problem).toBe("duplicate");
});

it("removes a row, and puts it back in its place once", () => {
  const without = changeRow(LIST, rowKey(CAT), () => undefined);
  expect(without).toHaveLength(2);
  expect(addRows(without, [CAT, CAT, { word: "Loup" }], 0)).toEqual(LIST);
});

it("sets apart the articles of the new language", () => {
  const entries = [{ word: "gli alberi" }, { word: "veces", article: "a" }];
  expect(inLanguage(entries, "it")).toEqual([{ word: "alberi", article: "gli" }, { word: "a veces" }]);
});

it("offers our clues where there is none and the gender agrees, and takes back only those", () => {
  const known = new Map([
    ["tour", { word: "tour", clue: "Elle est haute.", gender: "f" }],
    ["chat", { word: "chat", clue: "Un félin." }],
  ]);
  const entries = [CAT, { word: "tour", article: "le" }, { word: "tour", article: "la" }];
  const accepted = acceptOffers(entries, known, "clue");
  expect(accepted.map(({ clue }) => clue)).toEqual(["Il miaule.", undefined, "Elle est haute."]);
  expect(withdrawOffers(accepted, known, "clue")).toEqual(entries);
});

it("drops what we knew of a retyped word, and keeps its identity", () => {
  const ours = { word: "chat", clue: "Il miaule.", picture: "🐱" };
  const row = { ...CAT, id: "0.1.0", translation: "cat", determiner: "du", colours: "ss.-" };
  const retype = (word: string) => retypeRow([row], rowKey(row), { word }, "fr", ours).value;
  expect(retype("une souris")).toEqual([{ id: "0.1.0", word: "souris", article: "une", unticked: true }]);
  expect(retype("un chat")).toEqual([{ ...row, article: "un" }]);
});

it("keeps or drops one doubtful row, or all", () => {
  const [first, second] = ["Lisez", "Copiez"].map((word) => ({ word, doubt: "label", unticked: true }));
  expect(settleDoubts([first, CAT, second], true, rowKey(first))).toEqual([{ word: "Lisez" }, CAT, second]);
  expect(settleDoubts([first, CAT, second], false)).toEqual([CAT]);
});
