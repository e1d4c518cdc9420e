import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import * as cours from "./index.js";

test.each([
  ["motAAfficher", ["garage", "u"], "______"],
  ["motAAfficher", ["garage", "uae"], "_a_a_e"],
  ["motAAfficher", ["Élève", "e"], "É_è_e"],
  ["motAAfficher", ["cœur d'Œil", "o"], "_o___ _'O___"],
  ["motAAfficher", ["garage", ["a", "e"]], "_a_a_e"],
  ["validerLettre", ["a", ["b", "a"]], 2],
  ["validerLettre", ["ab", ""], 1],
  ["validerLettre", ["1", ""], 1],
  ["validerLettre", ["", ""], 1],
  ["validerLettre", ["œ", ""], 1],
  ["validerLettre", ["a", "ba"], 2],
  ["validerLettre", ["É", "e"], 2],
  ["validerLettre", ["c", "ba"], 0],
  ["aTrouve", ["garage", ""], false],
  ["aTrouve", ["garage", "ae"], false],
  ["aTrouve", ["garage", "gare"], true],
  ["intercalerEspaces", ["python"], "p y t h o n"],
  ["imagePendu", [7], ""],
  ["imagePendu", [0], cours.DESSINS_PENDU[6]],
  ["estUneLettre", ["i", "victoire"], true],
  ["estUneLettre", ["e", "la disparition"], false],
  ["estUneLettre", ["c", "ça"], true],
  ["caracteres", ["i", "victoire"], [1, 5]],
  ["caracteres", ["e", "la disparition"], []],
  ["caracteres", ["e", "cœur"], [2]],
  ["caracteres", ["-", "arc-en-ciel"], [3, 6]],
  ["decouvre", ["......", "r", [1, 2, 5]], ".rr..r"],
  ["decouvre", ["erre.r", "u", [4]], "erreur"],
  ["decouvre", ["erre.r", "u", []], "erre.r"],
  ["cache", ["anticonstitutionnellement"], ".".repeat(25)],
  ["cache", [""], ""],
])("%s%j gives %j", (name, args, result) => {
  expect(Reflect.get(cours, name)(...args)).toEqual(result);
});

test("choisirMot draws from the list", () => {
  expect(cours.MOTS).toEqual([
    "python",
    "ordinateur",
    "pendu",
    "clavier",
    "souris",
    "programmation",
    "console",
  ]);
  expect(new Set(Array.from({ length: 500 }, () => cours.choisirMot()))).toEqual(new Set(cours.MOTS));
  expect(cours.choisirMot(["seul"])).toBe("seul");
  expect(() => cours.choisirMot([])).toThrow("vide");
});

test("tourDeJeu tells a hit from a miss, by default on the console", () => {
  const message = vi.spyOn(console, "log").mockImplementation(() => {});
  expect(cours.tourDeJeu("garage", "a", "", "", 5)).toEqual([5, "a", "a"]);
  expect(cours.tourDeJeu("garage", "z", "a", "a", 5, message)).toEqual([4, "a", "az"]);
  expect(cours.tourDeJeu("garage", "z", "a", "az", 4, message)).toEqual([4, "a", "az"]);
  expect(message.mock.calls.flat()).toEqual([
    "Bravo, « a » est dans le mot !",
    "Raté, « z » n'est pas dans le mot.",
    "Vous avez déjà essayé « z ».",
  ]);
});

test("the seven drawings are those of the specification", () => {
  expect(`${cours.DESSINS_PENDU.join("\n\n")}\n`).toBe(
    readFileSync("tests/fixtures/expected/gallows-7.txt", "utf8"),
  );
});

test("MotADeviner follows a game to victory", () => {
  const mot = new cours.MotADeviner("chien");
  expect(mot.proposerLettre("e")).toBe(true);
  expect(mot.proposerLettre("chien")).toBe(false);
  expect(mot.indicesDe("e")).toEqual([3]);
  expect([mot.avancee, mot.progression, mot.estComplet, mot.verdict]).toEqual([
    "---e-",
    { trouvees: 1, total: 5 },
    false,
    "en cours",
  ]);
  for (const lettre of "chin") mot.proposerLettre(lettre);
  expect([mot.avancee, mot.estComplet, mot.verdict]).toEqual(["chien", true, "victoire"]);
});

test("MotADeviner loses at the tenth miss", () => {
  const mot = new cours.MotADeviner("chien");
  for (const lettre of "aabdfgjklm") expect(mot.proposerLettre(lettre)).toBe(false);
  expect([mot.chancesRestantes, mot.verdict]).toEqual([1, "en cours"]);
  mot.proposerLettre("z");
  expect([mot.chancesRestantes, mot.verdict]).toEqual([0, "defaite"]);
  expect(mot.proposerLettre("c")).toBe(false);
  expect(new cours.MotADeviner("chien", 15).chancesRestantes).toBe(15);
});

test("tourDeJeu gives arrays for arrays, and leaves them unchanged", () => {
  const quiet = () => {};
  const [trouvees, tentees] = [Object.freeze(["a"]), Object.freeze(["a", "z"])];
  const after = (lettre) => cours.tourDeJeu("garage", lettre, trouvees, tentees, 4, quiet);
  expect(after("g")).toEqual([4, ["a", "g"], ["a", "z", "g"]]);
  expect(after("b")).toEqual([3, ["a"], ["a", "z", "b"]]);
  expect(after("Z")).toEqual([4, ["a"], ["a", "z"]]);
});

test("proposerLettre is true again for a right letter, and a wrong one costs once", () => {
  const mot = new cours.MotADeviner("élève");
  expect([..."eEézz"].map((lettre) => mot.proposerLettre(lettre))).toEqual([true, true, true, false, false]);
  expect(mot.chancesRestantes).toBe(9);
});

test.each([[null], [undefined], [1], [["a"]], [{}], [Symbol("a")]])("%o is not a letter", (saisie) => {
  const message = vi.fn();
  const mot = new cours.MotADeviner("nul1a");
  expect(cours.validerLettre(saisie, "")).toBe(1);
  expect(cours.tourDeJeu("nul1a", saisie, "", "", 5, message)).toEqual([5, "", ""]);
  expect(message).toHaveBeenCalledExactlyOnceWith("Proposez une seule lettre.");
  expect([cours.estUneLettre(saisie, "nul1a"), cours.caracteres(saisie, "nul1a")]).toEqual([false, []]);
  expect(cours.decouvre("...", saisie, [1])).toBe("...");
  expect(cours.motAAfficher("banc", ["b", saisie])).toBe("b___");
  expect([mot.proposerLettre(saisie), mot.indicesDe(saisie), mot.chancesRestantes]).toEqual([false, [], 10]);
});
