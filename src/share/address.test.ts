import { expect, test } from "vitest";
import { mendFragment, readAddress } from "./address.js";

test.each([
  ["https://ecole.test/pendu/", "https://ecole.test/pendu/"],
  [" Ecole.test/pendu/ ", "https://ecole.test/pendu/"],
  ["<https://ecole.test/pendu/index.html>.", "https://ecole.test/pendu/index.html"],
  ["https://ecole.test/pendu/?fbclid=1#play=3.abc.0", "https://ecole.test/pendu/"],
  ["http://192.168.1.20:7363/#/lists", "http://192.168.1.20:7363/"],
  ["http://serveur/pendu/", "http://serveur/pendu/"],
])("%s is a page's address", (typed, address) => {
  expect(readAddress(typed)).toEqual({ ok: true, value: address });
});

test.each([
  ...[
    "",
    "pendu",
    "pendu.html",
    "mon école",
    "ada@ecole.test",
    "ftp://ecole.test",
    "javascript:alert(1)",
  ].map((typed) => [typed, "not-an-address"]),
  ...["file:///home/ada/pendu.html", "http://localhost:7363/", "127.0.0.1:7363"].map((typed) => [
    typed,
    "local",
  ]),
])("%s is refused as %s", (typed, problem) => {
  expect(readAddress(typed)).toEqual({ ok: false, problem });
});

test("a percent-encoded sign is mended, however often it was encoded", () => {
  const fragments = ["#play%3D3.a.b", "#tablet%3d1.a.b", "#result%253D2.a.b", "#play=3.a.b", "#/lists"];
  expect(fragments.map(mendFragment)).toEqual([
    "#play=3.a.b",
    "#tablet=1.a.b",
    "#result=2.a.b",
    "#play=3.a.b",
    "#/lists",
  ]);
});
