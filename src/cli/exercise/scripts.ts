import { readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type AnyNode, type Program, parse } from "acorn";
import { ancestor } from "acorn-walk";
import { transform } from "sucrase";
import type { Problem } from "../../exercise/problem.js";

/** A student's file as `bridge.cjs` runs it: CommonJS, with every line where the student wrote it. */
interface Script {
  readonly name: string;
  readonly original: string;
  readonly code: string;
  readonly isModule: boolean;
  readonly imports: Record<string, string>;
  /** What its top level declares, exported or not. */
  readonly names: readonly string[];
  readonly unparsed: readonly string[];
  readonly problem?: Problem;
}

type Edit = readonly [start: number, text: string, end?: number];

const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\s)/m;
const BLOCK_START = /^(?=[^\s)\]}])(?!else|catch|finally)/m;
const LONGEST_BLOCK = 80;

function compile(source: string, path: string): { code: string; tree: Program } {
  const isTyped = /\.[cm]?ts$/.test(path);
  // Sucrase would turn on strict mode, which a plain script may not survive.
  const hasImports = MODULE_SYNTAX.test(source);
  const transforms = [
    ...(isTyped ? ["typescript" as const] : []),
    ...(hasImports ? ["imports" as const] : []),
  ];
  const { code } = transform(source.replace(/^#!.*/, ""), { transforms, disableESTransforms: true });
  const tree = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
  });
  return { code, tree };
}

/** Empties the top-level blocks that hold a syntax error, so that the other functions can be checked. */
function whatParses(source: string, path: string): string {
  const blocks = source.split(BLOCK_START);
  const parses = (text: string): boolean => {
    try {
      return Boolean(compile(text, path));
    } catch {
      return false;
    }
  };
  let kept = "";
  while (blocks.length > 0) {
    const size =
      1 + blocks.slice(0, LONGEST_BLOCK).findIndex((_, at) => parses(blocks.slice(0, at + 1).join("")));
    const text = blocks.splice(0, size || 1).join("");
    kept += size > 0 && parses(kept + text) ? text : text.replace(/.+/g, "");
  }
  return kept;
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === "FunctionDeclaration" && node.id) return [node.id.name];
  if (node.type !== "VariableDeclaration") return [];
  return node.declarations.flatMap(({ id }) => (id.type === "Identifier" ? [id.name] : []));
}

/** Lets each statement fail alone: the functions written below a game or a crash are still defined. */
function guard(node: AnyNode): Edit[] {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration" || "directive" in node)
    return [];
  const close: Edit = [node.end, "}catch(e){__pendu.caught(e)}"];
  if (node.type === "VariableDeclaration")
    return [[node.start, "try{var", node.start + node.kind.length], close];
  const isAssignment = node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression";
  return [[node.start, isAssignment ? "try{" : "try{if(__pendu.isGoing())"], close];
}

function instrument(code: string, tree: Program, isGame: boolean): { code: string; awaits: boolean } {
  const edits: Edit[] = [];
  let awaits = false;
  const isTopLevel = (parents: AnyNode[]): boolean => !parents.some(({ type }) => type.includes("Function"));
  const loop = (node: AnyNode & { body: AnyNode }, _: unknown, parents: AnyNode[]): void => {
    awaits ||= "await" in node && node.await && isTopLevel(parents);
    edits.push([node.body.start, `{__pendu.tick(${node.loc?.start.line});`], [node.body.end, "}"]);
  };
  ancestor(tree, {
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    MetaProperty(node) {
      if (node.meta.name === "import") edits.push([node.start, "__pendu.meta", node.end]);
    },
    ImportExpression(node) {
      edits.push([node.start, "(async(name)=>__pendu.require(name))", node.start + "import".length]);
    },
    AwaitExpression(node, _, parents) {
      if (!isTopLevel(parents)) return;
      awaits = true;
      if (!isGame)
        edits.push([node.start, "await __pendu.race(", node.start + "await".length], [node.end, ")"]);
    },
  });
  if (!isGame) edits.push(...tree.body.flatMap(guard));
  // At one place, what closes comes first, from the inside out; then what opens, from the outside in.
  const isClosing = ([, text]: Edit): boolean => /^[)}]/.test(text);
  const ordered = [...edits.filter(isClosing), ...edits.filter((edit) => !isClosing(edit)).reverse()];
  let [result, done] = ["", 0];
  for (const [start, text, end = start] of ordered.sort((first, second) => first[0] - second[0])) {
    result += code.slice(done, start) + text;
    done = Math.max(done, end);
  }
  const strict = /^\s*["']use strict/.test(code) ? '"use strict";' : "";
  const lookUp = "__pendu.module.lookUp=(__name)=>{try{return eval(__name)}catch{}};";
  return { code: strict + lookUp + result + code.slice(done), awaits };
}

/** TypeScript names a neighbour by the file that it will become, or with no extension. */
function neighbour(from: string, wanted: string): string | undefined {
  const path = resolve(dirname(from), wanted);
  const stem = path.replace(/\.[cm]?js$/, "");
  return [path, ...[".ts", ".js", ".mts", ".cts", "/index.ts", "/index.js"].map((end) => stem + end)].find(
    (file) => /\.[cm]?[jt]s$/.test(file) && statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
}

/** A file and all the neighbours that it imports, under the paths that they have in the scratch copy. */
export function prepareScripts(entry: string, copy: string, isGame: boolean): Record<string, Script> {
  const scripts: Record<string, Script> = {};
  const nameOf = (path: string): string => relative(dirname(entry), path);
  const waiting = new Set([entry]);
  for (const original of waiting) {
    const name = nameOf(original);
    const source = readFileSync(original, "utf8").replace(/^\uFEFF/, "");
    let compiled: ReturnType<typeof compile>;
    let problem: Problem | undefined;
    try {
      compiled = compile(source, original);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      problem = { kind: "syntax", file: name, line: loc?.line, detail: message.replace(/ \(\d+:\d+\)$/, "") };
      compiled = compile(isGame ? "" : whatParses(source, original), original);
    }
    const imports: Record<string, string> = {};
    for (const [, wanted = ""] of compiled.code.matchAll(/require\(["'](\.[^"']*)/g)) {
      const path = neighbour(original, wanted);
      if (!path) continue;
      waiting.add(path);
      imports[wanted] = join(copy, nameOf(path));
    }
    const { code, awaits } = instrument(compiled.code, compiled.tree, isGame);
    const written = [...source.matchAll(/(?:function|const|let)\s+([\p{L}_]+)/gu)].map(
      ([, found = ""]) => found,
    );
    scripts[join(copy, name)] = {
      name,
      original,
      code,
      isModule: awaits || MODULE_SYNTAX.test(source),
      imports,
      names: compiled.tree.body.flatMap(declaredBy),
      unparsed: problem ? written : [],
      problem,
    };
  }
  return scripts;
}
