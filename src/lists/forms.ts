import type { WordLanguage } from "../core/language.js";

/** An ending, and those that may take its place, between spaces. `$&` is the ending itself. */
type Inflection = readonly [ending: RegExp, replacements: string];

const INFLECTIONS: Record<WordLanguage, readonly Inflection[]> = {
  fr: [
    [/[^sxz]$/, "$&s"],
    [/[aeo]u$/, "$&x"],
    [/ai?l$/, "aux"],
    [/..[^e]$/, "$&e $&es"],
    [/[nst]$/, "$&$&e $&$&es"],
    [/[eiu]l$/, "$&le $&les"],
    [/(..)e([rt])$/, "$1è$2e $1è$2es"],
    [/eu[rx]$/, "euse euses rice rices"],
    [/f$/, "ve ves"],
    [/eau$/, "elle elles"],
    [/(..)nc$/, "$1nche $1nches"],
    [/^([fm])ou$/, "$1olle $1olles"],
    [/(...)er$/, "$1e $1es $1ent $1ons $1eons $1ez $1é $1ée $1és $1ées $1ait $1eait $1aient $1ant $1era"],
    [/(...)ir$/, "$1i $1ie $1is $1it $1issons $1issez $1issent $1issait $1ira"],
    [/(..)dre$/, "$1d $1ds $1dons $1dez $1dent $1du $1due $1dait"],
  ],
  en: [
    [/$/, "s"],
    [/(?:[sxzo]|[cs]h)$/, "$&es"],
    [/y$/, "ies ied ier iest"],
    [/fe?$/, "ves"],
    [/(..)e$/, "$1ed $1ing"],
    [/(?:[^aeiou]{2}|[aeiou]{2}.|[wxy]|.{5})$/, "$&ed $&ing"],
    [/[bdgmnpt]$/, "$&$&ed $&$&ing"],
  ],
  es: [
    [/$/, "s es"],
    [/o$/, "a as"],
    [/z$/, "ces"],
  ],
  de: [[/...$/, "$&e $&n $&en $&er $&es $&s"]],
  it: [
    [/o$/, "i a e"],
    [/a$/, "e"],
    [/e$/, "i"],
  ],
};

/** Common words that only look like the form of a shorter one: « porte » is not the feminine of « port ». */
const LOOKALIKES = new Set(
  `vers dans sous mais puis sans pas plus les des dès ses mes tes ces fois cours elle elles entre comme cette
  porte portes vente reine graine monte sole soie voie foie pare passe coupe lire dire balle salle ville
  its his has was does news as is us thing ring king`.split(/\s+/),
);

/** The plural, the feminine and the regular conjugation of a lower-case word. Many are no words, which is harmless. */
export function formsOf(word: string, language: WordLanguage): string[] {
  return INFLECTIONS[language].flatMap(([ending, replacements]) =>
    ending.test(word) ? replacements.split(" ").map((replacement) => word.replace(ending, replacement)) : [],
  );
}

export function isLookalike(form: string): boolean {
  return LOOKALIKES.has(form);
}
