import { WORD_LANGUAGES, type WordLanguage } from "../core/language.js";
import { isPartOfSpeech } from "./cell.js";

/** What a header says of its column. `side` is a face of a flash card, which may hold the word or the clue. */
export type Meaning = "word" | "clue" | "group" | "picture" | "ticked" | "side" | "other";

export interface ColumnName {
  readonly role?: Meaning;
  /** A two-letter code. */
  readonly language?: string;
  /** Among columns of one role, the lowest is the best: a clue before an example. */
  readonly rank: number;
}

/** In the singular, in lower case and without accents; the best first. */
const ROLES: Record<Exclude<Meaning, "ticked">, string> = {
  word: "mot word terme term concept reponse answer solution vocabulaire vocabulary vocab expression lemme lemma ortho orthographe spelling entree entry nom name palabra wort vokabel parola",
  clue: "indice clue hint definition def devinette enigme question description explication explanation signification meaning sens traduction translation aide synonyme synonym commentaire comment exemple example phrase sentence pista definicion traduccion hinweis bedeutung ubersetzung indizio definizione traduzione",
  group:
    "groupe group semaine week lecon lesson liste list serie sequence unite unit chapitre chapter periode dictee theme topic tag etiquette categorie category deck paquet niveau level semana leccion tema woche lektion thema settimana lezione",
  picture: "image picture picto emoji dessin",
  side: "recto verso front back",
  other:
    "id guid n no num numero number rang rank index code nature type notetype pos classe grammaticale speech genre gender article determinant pluriel plural singulier singular feminin fem masculin masc alias accord agreement frequence frequency freq count longueur length lettre letter nombre difficulte difficulty score point date note remarque variante variant echelon son sound audio url lien link prononciation pronunciation phonetique ipa pronom page",
};

const NAMES_BY_LANGUAGE: Record<string, string> = {
  fr: "fra fre francais francaise french franzosisch frances francese",
  en: "eng anglais anglaise english englisch ingles inglese",
  de: "deu allemand german deutsch aleman tedesco",
  es: "spa espagnol spanish espanol spanisch spagnolo",
  it: "ita italien italian italiano italienisch",
  pt: "portugais portuguese",
  nl: "neerlandais dutch nederlands",
  ru: "russe russian",
  ar: "arabe arabic",
  zh: "chinois chinese",
  ja: "japonais japanese",
  la: "latin",
};

const ROLE_NAMES = new Map(
  (Object.keys(ROLES) as (keyof typeof ROLES)[]).flatMap((role) =>
    ROLES[role].split(" ").map((name, rank) => [name, { role, rank }] as const),
  ),
);
const LANGUAGE_NAMES = new Map(
  Object.entries(NAMES_BY_LANGUAGE).flatMap(([code, names]) =>
    names.split(" ").map((name) => [name, code] as const),
  ),
);
/** A header that says « word » in one of these languages heads words of that language. "Word" heads any. */
const OWN_WORDS = new Map(Object.entries({ palabra: "es", wort: "de", vokabel: "de", parola: "it" }));
/** What may go with a known name without making a sentence of it: « mot à deviner ». */
const FILLERS = new Set([
  ..."le la les l de du des d en a s the of in to".split(" "),
  ..."part deviner trouver apprendre cache secret mystere guess jouer play".split(" "),
]);
const MAX_NAME_LENGTH = 40;

/** What a header means: « Mots », « Définition 2 », « mot (anglais) », `fr_FR`. Nothing if it is unknown. */
export function parseColumnName(text: string): ColumnName | undefined {
  if (text.length > MAX_NAME_LENGTH) return undefined;
  const plain = text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .trim();
  if (/^(?:a jouer|to play)$/.test(plain)) return { role: "ticked", rank: 0 };
  if (plain === "#") return { role: "other", rank: 0 };
  const code = /^([a-z]{2})(?:[-_][a-z]{2})?$/.exec(plain)?.[1];
  if (code && code in NAMES_BY_LANGUAGE) return { language: code, rank: 0 };

  const words = plain.match(/\p{L}+/gu) ?? [];
  // A code may end a name, or start one that a program wrote: `word_fr`, `en_singular`.
  const edge = /^([a-z]{2})_/.exec(plain)?.[1] ?? words.at(-1) ?? "";
  const language =
    words.map((word) => LANGUAGE_NAMES.get(word)).find(Boolean) ??
    (Object.hasOwn(NAMES_BY_LANGUAGE, edge) ? edge : "");
  // A unit or a remark in brackets says nothing of the role: « indice (facultatif) ».
  const roles = (plain.replace(/\(.*\)/, "").match(/\p{L}+/gu) ?? [])
    .filter((word) => !FILLERS.has(word) && !LANGUAGE_NAMES.has(word) && word !== language)
    .map((word) => ROLE_NAMES.get(word) ?? ROLE_NAMES.get(word.replace(/s$/, "")));
  if (roles.includes(undefined) || (roles.length === 0 && !language)) return undefined;
  return { rank: 0, ...mainRole(roles, plain), ...(language && { language }) };
}

/** French puts the main noun first, « type de mot », and English last, « word type ». */
function mainRole(roles: readonly (ColumnName | undefined)[], name: string): ColumnName | undefined {
  if (/^(?:liste? (?:des?|of) (?:mots|words)|word list)/.test(name)) return ROLE_NAMES.get("mot");
  if (/ (?:de|du|des|of) /.test(name)) return roles[0];
  return (
    roles.find((found) => found?.role === "group") ??
    roles.find((found) => found?.role !== "word") ??
    roles[0]
  );
}

export function isColumnName(text: string): boolean {
  return parseColumnName(text) !== undefined;
}

/** The language of the words under a header, if it names or suggests one that can be played. */
export function languageUnder(header = ""): WordLanguage | undefined {
  const code = parseColumnName(header)?.language ?? OWN_WORDS.get(header.toLowerCase().replace(/[sn]$/, ""));
  return WORD_LANGUAGES.find((language) => language === code);
}

/** « mot ; indice » is a header, but « semaine ; week » and « mot ; nom » are rows of a list. */
export function namesSeveralThings(cells: readonly string[]): boolean {
  const meanings = cells.flatMap((cell, place) => {
    const name = parseColumnName(cell);
    if (!name || (place > 0 && isPartOfSpeech(cell))) return [];
    return `${name.role} ${name.language} ${name.role === "side" ? name.rank : cell.replace(/\D/g, "")}`;
  });
  return new Set(meanings).size > 1;
}
