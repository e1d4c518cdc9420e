import { expect, test } from "vitest";
import { lackingInScripts } from "./script-features.js";
import { lackingInStyle } from "./style-features.js";
import { browsersLacking } from "./support.js";

test("support is judged for each of the oldest browsers", () => {
  expect(browsersLacking("api.DecompressionStream")).toEqual(["safari", "safari_ios"]);
  expect(browsersLacking("css.selectors.has")).toEqual(["chrome", "firefox"]);
  expect(browsersLacking("api.structuredClone")).toEqual([]);
});

test.each([
  ["a.toSorted()", "Array.toSorted"],
  ["a?.with(0, 1)", "Array.with"],
  ["q.with = f; q.with(); a.with(0, 1)", "Array.with"],
  ["a.union(b)", "Set.union"],
  ["a.checkVisibility()", "Element.checkVisibility"],
  ["a.keys().map(f)", "Iterator.map"],
  ["Object.groupBy(a, f)", "Object.groupBy"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["URL.canParse(a)", "URL.canParse_static"],
  ["new DecompressionStream(a)", "DecompressionStream"],
  ["window.requestIdleCallback(f)", "Window.requestIdleCallback"],
  ["navigator.share(a)", "Navigator.share"],
  ["/(?<=a)b/", "lookbehind_assertion"],
  ["RegExp(`(?<!a)b`)", "lookbehind_assertion"],
  ["new RegExp(a, 'gv')", "RegExp.unicodeSets"],
  ["class A { static {} }", "initialization_blocks"],
  ["h(`div`, { inert: true })", "inert"],
  ["w = `(function(){ a.toReversed() })()`", "Array.toReversed"],
])("%s is too new", (script, feature) => {
  expect(lackingInScripts([script])).toEqual([expect.stringContaining(`.${feature}`)]);
});

test("later syntax is refused", () => {
  expect(() => lackingInScripts(["/a/v"])).toThrow("flag");
});

test("old features and a page's own methods pass", () => {
  const scripts = ["class A { #a; union() {} }", "a.union(b.at(-1)); Object.keys(a).map(f); /(?<name>a)/u"];
  expect(lackingInScripts(scripts)).toEqual([]);
});

test.each([
  ["a:has(b) {}", "has"],
  ["a { & b { top: 0 } }", "nesting"],
  ["a { rotate: 1deg }", "rotate"],
  ["a { user-select: none }", "user-select"],
  ["a { height: 100dvh }", "viewport_percentage_units_dynamic"],
  ["a { --a: 1cqi }", "container_query_length_units"],
  ["a { top: 0; top: calc(var(--a) * 1svh) }", "viewport_percentage_units_small"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
  ["a { grid-template-rows: subgrid }", "subgrid"],
  ['a { content: "a" / "" }', "alt_text"],
  ["@container (min-width: 1px) {}", "container"],
  ["@media (width >= 1px) {}", "range_syntax"],
  ["@media not (min-width: 1px) {}", "range_syntax"],
])("%s is too new", (css, feature) => {
  expect(lackingInStyle(css)).toEqual([expect.stringContaining(`.${feature}`)]);
});

test.each([
  "a:is(b) { inset: 0 }",
  "a { height: 100vh; height: 100dvh }",
  "a { -webkit-user-select: none; user-select: none }",
  "@supports (top: 1dvh) { a { top: 1dvh } }",
  "@media not all and (min-width: 1px) { a { top: 0 } }",
])("%s passes", (css) => {
  expect(lackingInStyle(css)).toEqual([]);
});
