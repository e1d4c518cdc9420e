import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { publicApi } from "./public-api.js";

/** The names of each release. Programs import them, so none may go, whatever the snapshots become. */
const RELEASES = ["released", "released-2"].map((file) =>
  JSON.parse(readFileSync(`tests/fixtures/api/${file}.json`, "utf8")),
);

describe.each([
  ["pendu", "dist/types/index.d.ts", "docs/library.md"],
  ["cours", "dist/types/course/index.d.ts", "docs/cours.md"],
  ["words", "dist/types/words/index.d.ts", "docs/library.md"],
])("the public API of %s", (name, entry, page) => {
  const { names, declarations } = publicApi(entry);

  test("is as pinned", async () => {
    await expect(`${declarations.join("\n")}\n`).toMatchFileSnapshot(`fixtures/api/${name}.txt`);
  });

  test("keeps every released name", () => {
    const released = RELEASES.flatMap((release) => release[name] ?? []);
    expect(released).not.toEqual([]);
    expect(released.filter((old) => !names.includes(old))).toEqual([]);
  });

  test("is documented", () => {
    const manual = readFileSync(page, "utf8");
    expect(names.filter((exported) => !new RegExp(`\`${exported}[\`(]`).test(manual))).toEqual([]);
  });
});
