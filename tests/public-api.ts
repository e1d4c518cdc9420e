import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
/** A type whose comment says this is only passed around, so its fields may change. */
const OPAQUE = /fields are not public/;

/** The names that a declaration file takes from other files, each with the file that it comes from. */
function borrowed(file, keyword) {
  const lines = new RegExp(`^${keyword} (?:type )?\\{(.*?)\\} from "(\\..*)\\.js";`, "gm");
  return [...readFileSync(file, "utf8").matchAll(lines)].flatMap(([, names, module]) =>
    [...names.matchAll(/(?:type )?(\w+)/g)].map(([, name]) => [name, join(dirname(file), `${module}.d.ts`)]),
  );
}

/** What a file declares under a name, with every overload, and with nothing that callers cannot rely on. */
function declared(name, file) {
  const heading = new RegExp(`^(export )?(declare )?(const|function|class|interface|type) ${name}\\b`);
  return readFileSync(file, "utf8")
    .replaceAll("\r", "")
    .split(/(?<!\*\/)\n(?=[a-z]|\/\*\*)/)
    .map((statement) => ({ isOpaque: OPAQUE.test(statement), code: statement.replace(COMMENT, "").trim() }))
    .filter(({ code }) => heading.test(code))
    .map(({ isOpaque, code }) => (isOpaque ? code.replace(/\{.*/s, "{ /* not public */ }") : code))
    .map((code) => code.replace(/\{ [\w, ]+ \}(?=\??:)/g, "_"));
}

/**
 * The names that a built entry point exports, and their declarations.
 * Those end with the types that they mention and that have no public name, whose shape is public all the same.
 */
export function publicApi(entry) {
  const own = [...readFileSync(entry, "utf8").matchAll(/^export (?:declare )?\w+ (\w+)/gm)];
  const exported = [...borrowed(entry, "export"), ...own.map(([, name]) => [name, entry])];
  const files = new Map(exported);
  const declarations = [];
  // A map's iterator also visits what is added on the way.
  for (const [name, file] of files) {
    const codes = declared(name, file);
    if (codes.length === 0) throw new Error(`${file} does not declare ${name}`);
    const isExported = exported.some(([other]) => other === name);
    declarations.push(...codes.map((code) => (isExported ? code : code.replace(/^export /, ""))));
    const imports = new Map(borrowed(file, "import"));
    for (const word of codes.join().match(/\b[A-Z]\w+/g) ?? []) {
      const source = imports.get(word) ?? file;
      if (!files.has(word) && declared(word, source).length > 0) files.set(word, source);
    }
  }
  return { names: exported.map(([name]) => name), declarations };
}
