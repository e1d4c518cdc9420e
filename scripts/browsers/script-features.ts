import { type AnyNode, type CallExpression, type MemberExpression, parse } from "acorn";
import { full } from "acorn-walk";
import { isKnown, isLacking, namesUnder } from "./support.js";

const BUILT_INS = "javascript.builtins";

/** Globals whose members are listed under their class. */
const CLASS_OF = new Map([
  ["window", "Window"],
  ["self", "Window"],
  ["globalThis", "Window"],
  ["document", "Document"],
  ["navigator", "Navigator"],
  ["crypto", "Crypto"],
]);

const CLASSES = [BUILT_INS, "api"].flatMap((table) => namesUnder(table).map((name) => `${table}.${name}`));

/**
 * A bundle has no types, so a member is judged by its name alone: it is new when no class has had one of that name
 * for long enough. Classes that are new themselves are left out, since a script must name them first.
 */
const NEW_MEMBERS = ((): Map<string, string> => {
  const members = CLASSES.filter((owner) => !isLacking(owner)).flatMap((owner) =>
    namesUnder(owner).map((name) => [name, `${owner}.${name}`] as const),
  );
  const old = new Set(members.filter(([, feature]) => !isLacking(feature)).map(([name]) => name));
  return new Map(members.filter(([name]) => !old.has(name)).reverse());
})();

/** The bundler puts the whole code of a worker in a string. */
const INLINE_WORKER = /^\(function\(/;

const PATTERN_FEATURES = [
  [/(?<!\\)\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/(?<!\\)\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
] as const;

/** What the scripts of one page use and an old browser lacks. Syntax later than ES2022 throws. */
export function lackingInScripts(scripts: readonly string[]): string[] {
  const nodes = scripts.flatMap(nodesOf);
  const ownMembers = new Set(nodes.map(memberDefinedBy));
  const features = nodes.flatMap((node) => featuresOf(node, ownMembers));
  return [...new Set(features)].filter((feature) => isLacking(feature));
}

function nodesOf(script: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(parse(script, { ecmaVersion: 2022, sourceType: "module" }), (node) => void nodes.push(node));
  const workers = nodes.map((node) => textOf(node) ?? "").filter((text) => INLINE_WORKER.test(text));
  return nodes.concat(workers.flatMap(nodesOf));
}

function featuresOf(node: AnyNode, ownMembers: ReadonlySet<string | undefined>): string[] {
  switch (node.type) {
    case "Identifier":
      // Names of up to three letters are the minifier's own.
      return node.name.length > 3 ? ofGlobal(node.name) : [];
    case "MemberExpression":
      return ofMember(node, ownMembers);
    case "CallExpression":
      return [...ofElement(node), ...ofPatternFlags(node)];
    case "NewExpression":
      return ofPatternFlags(node);
    case "StaticBlock":
      return ["javascript.classes.static.initialization_blocks"];
    default: {
      // The bundler turns a pattern that is too new into a string, which only puts off the failure.
      const text = node.type === "Literal" && node.regex ? node.regex.pattern : textOf(node);
      return PATTERN_FEATURES.filter(([sign]) => sign.test(text ?? "")).map(([, feature]) => feature);
    }
  }
}

function ofGlobal(name: string): string[] {
  return [`${BUILT_INS}.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown);
}

function ofMember(node: MemberExpression, ownMembers: ReadonlySet<string | undefined>): string[] {
  const name = memberRead(node);
  if (name === undefined) return [];
  const global = nameOf(node.object);
  if (global && global.length > 2) {
    const owner = CLASS_OF.get(global) ?? global;
    const exact = [`${BUILT_INS}.${owner}.${name}`, `api.${owner}.${name}_static`, `api.${owner}.${name}`];
    const known = owner === "Window" ? ofGlobal(name) : exact.filter(isKnown).slice(0, 1);
    if (known.length > 0) return known;
  }
  if (isIterator(node.object)) return [`${BUILT_INS}.Iterator.${name}`];
  const feature = ownMembers.has(name) || ownMembers.has(pathOf(node)) ? undefined : NEW_MEMBERS.get(name);
  return feature ? [feature] : [];
}

/** Such as `map.keys()`, on which `filter` is recent although it is old on an array. */
function isIterator(node: AnyNode): boolean {
  if (node.type !== "CallExpression") return false;
  const method = memberRead(node.callee) ?? "";
  return method === "matchAll" || (/^(keys|values|entries)$/.test(method) && node.arguments.length === 0);
}

/** JSX becomes a call with the element's name, then its attributes. */
function ofElement({ arguments: [tag, attributes] }: CallExpression): string[] {
  const element = `html.elements.${tag && textOf(tag)}`;
  if (!isKnown(element) || attributes?.type !== "ObjectExpression") return [];
  const names = attributes.properties.map((property) => memberDefinedBy(property)?.toLowerCase());
  return [element, ...names.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`])];
}

function ofPatternFlags(call: { callee: AnyNode; arguments: AnyNode[] }): string[] {
  const flags = nameOf(call.callee) === "RegExp" ? call.arguments[1] : undefined;
  return flags && textOf(flags)?.includes("v") ? [`${BUILT_INS}.RegExp.unicodeSets`] : [];
}

function memberDefinedBy(node: AnyNode): string | undefined {
  if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") return pathOf(node.left);
  return "key" in node && "computed" in node && !node.computed
    ? (nameOf(node.key) ?? textOf(node.key))
    : undefined;
}

/** A member set on one variable is told by both names, so that a library's `qr.with` does not hide `array.with`. */
function pathOf(node: MemberExpression): string {
  return [nameOf(node.object), memberRead(node)].filter(Boolean).join(".");
}

function memberRead(node: AnyNode): string | undefined {
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : undefined;
}

function nameOf(node: AnyNode): string | undefined {
  return node.type === "Identifier" ? node.name : undefined;
}

function textOf(node: AnyNode): string | undefined {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join("");
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}
