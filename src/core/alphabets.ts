import type { WordLanguage } from "./language.js";

/** The capitals that each language adds to A–Z. */
export const ACCENTED_LETTERS: Readonly<Record<WordLanguage, string>> = {
  fr: "ÀÂÇÉÈÊËÎÏÔÙÛÜ",
  en: "",
  es: "ÁÉÍÑÓÚÜ",
  de: "ÄÖÜ",
  it: "ÀÈÉÌÒÙ",
};

/** What other languages add to A–Z: Portuguese, Nordic, Polish, Czech, Turkish, Romanian, Hungarian, Croatian. */
const LATIN_FAMILIES: readonly string[] = [
  ...Object.values(ACCENTED_LETTERS),
  "ÀÁÂÃÇÉÊÍÓÔÕÚ",
  "ÄÅÐÖØÞ",
  "ĄĆĘŁŃÓŚŹŻ",
  "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ",
  "ÇĞİÖŞÜ",
  "ĂÂÎȘȚ",
  "ÁÉÍÓÖŐÚÜŰ",
  "ĆČĐŠŽ",
];

/** Whole alphabets, each in its own order. The second Cyrillic one is for Ukrainian, Serbian and their like. */
const SCRIPTS: readonly string[] = [
  "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
  "АБВГҐДЂЃЕЁЄЖЗЅИІЇЙЈКЛЉМНЊОПРСТЋЌУЎФХЦЧЏШЩЪЫЬЭЮЯ",
  "ΑΆΒΓΔΕΈΖΗΉΘΙΊΪΚΛΜΝΞΟΌΠΡΣΤΥΎΫΦΧΨΩΏ",
  "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
  between(0x5d0, 0x5ea), // Hebrew
  between(0x621, 0x63a) + between(0x641, 0x64a), // Arabic
  between(0x3041, 0x3093), // Hiragana
  between(0x30a1, 0x30f3), // Katakana
];

/** How many keys it takes to hide a word's letters, when no alphabet above holds them. */
const CROWD = 24;

function between(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
}

/** The letters of the first group that holds each of these. Those that no group holds are left out. */
function groupsOf(letters: readonly string[], groups: readonly string[]): string[] {
  const found = new Set<string>();
  for (const letter of letters) {
    if (found.has(letter)) continue;
    for (const member of groups.find((group) => group.includes(letter)) ?? "") found.add(member);
  }
  return [...found];
}

export function scriptsOf(letters: readonly string[]): string[] {
  return groupsOf(letters, SCRIPTS);
}

export function latinFamiliesOf(letters: readonly string[]): string[] {
  return groupsOf(letters, LATIN_FAMILIES);
}

/** Characters that lie near these in Unicode, with the same marks. Each run starts at a round number. */
export function neighboursOf(letters: readonly string[]): string[] {
  const run = Math.max(2, Math.ceil(CROWD / letters.length / 2) * 2);
  return letters.flatMap((letter) => {
    const [base = "", ...marks] = letter;
    const first = Math.floor((base.codePointAt(0) as number) / run) * run;
    return [...between(first, first + run - 1)].map((neighbour) => neighbour + marks.join(""));
  });
}
