import { expect, test } from "vitest";
import { expand } from "./hunspell.js";

const AFFIXES = `SFX S. Y 1
SFX S. 0 s/D' [^s]
SFX F. Y 2
SFX F. er ère er
SFX F. 0 e [^r]
PFX D' Y 1
PFX D' 0 d' .
PFX Um Y 1
PFX Um 0 kilo/S. .`;

test("affixes apply where their condition holds; elisions and symbols are left out", () => {
  expect(expand(AFFIXES, "5\nami/S.F.D'\nléger/F.\nbas/S.\nkg/||--\nvol/S.()\nmètre/Um\n")).toEqual([
    { headword: "ami", forms: ["ami", "amis", "amie"] },
    { headword: "léger", forms: ["léger", "légère"] },
    { headword: "bas", forms: ["bas"] },
    { headword: "vol", forms: ["vols"] },
    { headword: "mètre", forms: ["mètre", "kilomètre", "kilomètres"] },
  ]);
});
