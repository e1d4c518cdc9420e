import { type Atrule, type CssNode, type Declaration, generate, parse, walk } from "css-tree";
import { isKnown, isLacking } from "./support.js";

/** The tables that list functions, such as `color-mix` under `color`. */
const FUNCTION_TABLES = [
  "css.types",
  ...["color", "gradient", "image", "easing-function", "basic-shape"].map((type) => `css.types.${type}`),
];

const UNITS = [
  [/^dv(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^lv(h|w|i|b|min|max)$/, "viewport_percentage_units_large"],
  [/^sv(h|w|i|b|min|max)$/, "viewport_percentage_units_small"],
  [/^cq(h|w|i|b|min|max)$/, "container_query_length_units"],
] as const;

/** What a style sheet uses and an old browser lacks, leaving out whatever has a fallback. */
export function lackingInStyle(css: string): string[] {
  const lacking = new Set<string>();
  walk(parse(css, { parseCustomProperty: true, parseAtrulePrelude: false }), function (node):
    | symbol
    | undefined {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const features =
      node.type === "Declaration"
        ? ofDeclaration(node, this.block?.children.toArray() ?? [])
        : ofStructure(node, this.rule !== null && this.rule !== node).filter((feature) => isLacking(feature));
    for (const feature of features) lacking.add(feature);
    return undefined;
  });
  return [...lacking];
}

function ofStructure(node: CssNode, isInRule: boolean): string[] {
  const nesting = isInRule ? ["css.selectors.nesting"] : [];
  switch (node.type) {
    case "Rule":
      return nesting;
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...nesting, ...(node.name === "media" ? ofMedia(node) : [])];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    default:
      return [];
  }
}

function ofMedia({ prelude }: Atrule): string[] {
  const query = prelude ? generate(prelude) : "";
  const names = [...query.matchAll(/\(\s*([a-z-]+)/g)].map(([, name]) => name);
  // The bundler rewrites `width < X` as `not (min-width: X)`, which is just as recent. `max-width` is safe.
  if (/[<>]|\bnot\s*\(/.test(query)) names.push("range_syntax");
  if (/\)\s*or\b/.test(query)) names.push("or_syntax");
  return names.map((name) => `css.at-rules.media.${name}`);
}

function ofDeclaration(declaration: Declaration, block: readonly CssNode[]): string[] {
  const { property, value } = declaration;
  const siblings = block.filter((node) => node.type === "Declaration");
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    siblings.some((sibling) => sibling.property === prefix + property),
  );
  const own = `css.properties.${property}`;
  if (isLacking(own, prefixes)) return [own];
  const features: string[] = [];
  walk(value, (node) => void features.push(...ofValue(node, own)));
  // A browser that drops a declaration keeps the one before, but with a variable it only finds out too late.
  const isDroppable = !property.startsWith("--") && !features.includes("css.types.var");
  const isRepeat = siblings.find((sibling) => sibling.property === property) !== declaration;
  return isDroppable && isRepeat ? [] : features.filter((feature) => isLacking(feature, prefixes));
}

function ofValue(node: CssNode, property: string): string[] {
  switch (node.type) {
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Operator":
      return node.value.trim() === "/" ? [`${property}.alt_text`] : [];
    case "Function":
      return FUNCTION_TABLES.map((table) => `${table}.${node.name}`).filter(isKnown);
    case "Dimension":
      return [`css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}
