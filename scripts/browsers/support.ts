import { createRequire } from "node:module";
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST } from "./oldest.js";

/** MDN's tables of what each browser supports. A feature is a path in them, such as `css.selectors.has`. */
const TABLES: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

type Browser = keyof typeof OLDEST;

function entryAt(feature: string): Identifier | undefined {
  return feature
    .split(".")
    .reduce<Identifier | undefined>(
      (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined),
      TABLES,
    );
}

export function isKnown(feature: string): boolean {
  return entryAt(feature) !== undefined;
}

export function namesUnder(feature: string): string[] {
  return Object.keys(entryAt(feature) ?? {}).filter((name) => name !== "__compat");
}

/** Those of the oldest browsers that lack a feature, even when it is also written with these prefixes. */
export function browsersLacking(feature: string, prefixes: readonly string[] = []): Browser[] {
  const support = entryAt(feature)?.__compat?.support;
  if (!support) return [];
  const isPlain = ({ flags, alternative_name, prefix }: SimpleSupportStatement): boolean =>
    !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
  return (Object.keys(OLDEST) as Browser[]).filter((browser) => {
    const isReached = (version?: string | false): boolean => !!version && isAtMost(version, OLDEST[browser]);
    return ![support[browser] ?? []]
      .flat()
      .some((way) => isPlain(way) && isReached(way.version_added) && !isReached(way.version_removed));
  });
}

export function isLacking(feature: string, prefixes?: readonly string[]): boolean {
  return browsersLacking(feature, prefixes).length > 0;
}

/** "≤37" counts as 37, and "preview" as later than any number. */
function isAtMost(version: string, limit: string): boolean {
  return version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}
