import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pendu } from "./terminal/run.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  return PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(fence)].map(([, code]) => [page, code]),
  );
}

test.each(blocks("js"))("an example in %s prints what its comments say", (_, input) => {
  const expected = [...input.matchAll(/\/\/ (.*\n)/g)].map(([, line]) => line).join("");
  expect(execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8", env: {} })).toBe(
    expected,
  );
});

test.each(blocks("console"))("a command in %s prints what is shown", (_, session) => {
  const [, input = "", args, output] = /^\$ (?:printf '(.*?)' \| )?pendu (.*?)\n(.*)$/s.exec(session);
  expect(pendu(args, input.split("\\n").slice(0, -1)).stdout).toBe(output);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});
