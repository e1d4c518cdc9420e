import type { Roster } from "../classroom/tablet.js";
import { ok, type Result } from "../core/result.js";
import { upgrade } from "../storage/format.js";
import { ROSTER_FORMAT } from "../storage/tablet.js";
import { type EnvelopeProblem, seal, unseal } from "./envelope.js";

/** The fragment, with its `#`, that sets a class tablet up. It is the only link that carries a class's names. */
export function tabletFragment({ id, name, pupils }: Roster): Result<string, "too-large"> {
  const sealed = seal(ROSTER_FORMAT.version, [[id, name], pupils]);
  return sealed.ok ? ok(`#tablet=${sealed.value}`) : sealed;
}

export function parseTabletLink(link: string): Result<Roster, EnvelopeProblem> {
  const opened = unseal(link.replace(/.*#tablet=/s, ""), ROSTER_FORMAT.version);
  if (!opened.ok) return opened;
  const [[id, name = ""] = [], pupils = []] = opened.value.rows;
  return upgrade(ROSTER_FORMAT, opened.value.version, { id, name, pupils: pupils.filter(Boolean) });
}
