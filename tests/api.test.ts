import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** Each name that an entry point exports, with its built declaration and without its comments. */
function declarationsOf(entry) {
  const exports = readFileSync(entry, "utf8").matchAll(/^export (?:type )?\{(.*?)\} from "(.*)\.js";/gm);
  return [...exports].flatMap(([, names, module]) => {
    const source = readFileSync(join(dirname(entry), `${module}.d.ts`), "utf8").replace(
      /^ *\/\*\*.*?\*\/\r?\n/gms,
      "",
    );
    const statements = source.replaceAll("\r", "").split(/\n(?=[a-z])/);
    return [...names.matchAll(/(?:type )?(\w+)/g)].map(([, name]) => [
      name,
      statements.find((statement) => new RegExp(`^export (declare )?\\w+ ${name}\\b`).test(statement)).trim(),
    ]);
  });
}

test.each([
  ["pendu", "dist/types/index.d.ts"],
  ["cours", "dist/types/course/index.d.ts"],
  ["words", "dist/types/words/index.d.ts"],
])("the public API of %s is as released, and documented", async (name, entry) => {
  const declarations = declarationsOf(entry);
  await expect(`${declarations.map(([, text]) => text).join("\n")}\n`).toMatchFileSnapshot(
    `fixtures/api/${name}.txt`,
  );
  const manual = readFileSync("docs/library.md", "utf8");
  expect(declarations.filter(([exported]) => !new RegExp(`\`${exported}[\`(]`).test(manual))).toEqual([]);
});
