/**
 * How French is read. At each place in a word, the first rule that fits takes one grapheme.
 *
 * A pattern is a regular expression with the grapheme between `<` and `>`, and what must surround it outside.
 * In it, V is a vowel, C a consonant, F a vowel that softens c and g, K a pair such as « br » or « cl », and N the
 * condition for a nasal vowel: no vowel, n, m or h follows. `^` and `$` are the edges of each part of « chou-fleur », and
 * H is the hyphen.
 *
 * Then come the sounds that are heard (none: silent; `~`: a sound that no lesson is about), and the graphemes that a
 * child must have been taught. Those are the letters themselves unless given: `+` joins several, `!` marks a spelling
 * that no class is taught, and nothing at all is needed for the usual silent endings.
 */
export type ReadingRule = readonly [pattern: string, sounds: string, taught?: string];

/** Families of words that go against the general rules. Lone words are in `data/fr/sounds.tsv`. */
const FAMILIES: readonly ReadingRule[] = [
  ["(^|^m|^v|tranqu)<i>ll(?!et$)", "i"],
  ["(^|^m|^v|tranqu)i<ll>(?!et$)", "l", "l"],
  ["(com|scul|^ba)<p>t", "", "muettes"],
  ["(^|^a|^é)<q>ua(r[iek]|t[ie]q|teu|tion|dra|drila)", "k", "!"],
  ["(^|^a|^é)q<ua>(r[iek]|t[ie]q|teu|tion|dra|drila)", "oi", "!"],
  ["(^ar|^or|psy)<ch>(aï|éo|est|idé|o)", "k", "ch=k"],
  ["(^dé|tran)<s>h", "z", "s=z"],
  ["<g>ueil", "g"],
  ["^p<ay>s", "è+i", "!"],
  ["se<c>ond", "g", "!"],
];

const WORD_ENDINGS: readonly ReadingRule[] = [
  ["^(C|qu)<e>$", "eu"],
  ["^C<es>$", "è"],
  ["<e>s?$", "", ""],
  ["(V|qu)<e>(ment|rie|té)", "", "muettes"],

  ["[cfls]<t>$", "t"],
  ["(Cu|p)<s>$(?<!(m|r)ps)", "s"],
  ["[eiy]<p>s$", "p"],
  ["([eioy]n?|a)<x>$(?<![aor]ix)", "x"],
  ["<[dt]>s?$", "", ""],
  ["<ss>", "s", "s"],
  ["<[sx]>$", "", ""],
  ["<[gp]>[st]?$", "", "muettes"],
  ["n<c>s?$", "", "muettes"],
  ["<h>", ""],
  ["<(H|')>", "~", ""],
];

const YOD: readonly ReadingRule[] = [
  ["<[aâ]>il(l|s?$)", "a", "ail"],
  ["<(eu|œu?)>il(l|s?$)", "eu", "euil"],
  ["[cg]<ue>il(l|$)", "eu", "euil"],
  ["<e>il(l|$)", "è", "eil"],
  ["<ou>il(l|$)", "ou", "ouil"],
  ["[aâ]<(ill|il(?=s?$))>", "ill", "ail"],
  ["(eu|œu?|[cg]ue)<(ill|il$)>", "ill", "euil"],
  ["e<(ill|il$)>", "ill", "eil"],
  ["ou<(ill|il$)>", "ill", "ouil"],
  ["<ill>", "i+ill"],
  ["<oy>V", "oi+ill"],
  ["<ay>V", "è+ill"],
  ["<ey>V", "è+ill", "ay"],
  ["<uy>V", "ui+i+ill"],
  ["(^|V)<y>V", "ill", "y=ill"],
  ["<i>en(s?$|(?<=bien)C)", "ill", "ien"],
  ["[iy]<en>(s?$|(?<=bien)C)", "in", "ien"],
  ["K<i>(?!es?$|ement|erie)V", "i+ill"],
  ["K<y>V", "i+ill"],
  ["<[iy]>(?!es?$|ement|erie)V", "ill"],
  ["V<ï>(?!es?$)V", "ill"],
];

const NASAL_VOWELS: readonly ReadingRule[] = [
  ["<oin>N", "oin"],
  ["<ouin>N", "oin", "ou+in"],
  ["<(ain|aim|ein)>N", "in"],
  ["é<en>$", "in", "ien"],
  ["^<en>(n[eou]|h|i|or)", "an"],
  ["^r?<em>m", "an"],
  ["<e>mment$", "a", "!"],
  ["<[uü]>m$", "o", "!"],
  ["C<e>[mn]$", "è", "e=è"],
  ["C<i>ngs?$", "i"],
  ["Ci<ng>s?$", "~", "!"],
  ["<(an|en|am(?=[bp])|em(?=[bp]))>N", "an"],
  ["<(on|om)>N", "on"],
  ["<(in|un|yn|[iuy]m(?=[bpf]))>N", "in"],
  ["<[îï]n>N", "in", "in+ï"],
];

const VOWELS: readonly ReadingRule[] = [
  ["<e?au>", "o"],
  ["<oo>(?![lpr])", "ou", "!"],
  ["<ee>", "i", "!"],
  ["<oi>", "oi"],
  ["<oî>", "oi", "oi+î"],
  ["K<ou>", "ou"],
  ["<oua>(?!il|n(N))", "oi", "ou+a"],
  ["<ou>(?!es?$|ement|erie)V", "w"],
  ["<ou>", "ou"],
  ["<o[ûù]>", "ou", "ou+û"],
  ["<(eu|œu)>", "eu"],
  ["<eû>", "eu", "eu+û"],
  ["<œ>", "é", "!"],
  ["f<ai>s(a|eu)", "eu", "!"],
  ["<(ai|ei)>", "è"],
  ["<aî>", "è", "ai+î"],
  ["<[ae]y>", "è", "!"],
  ["<ui>(?!ll|nN)", "ui+i", "u+i"],
  ["K<u>", "u"],
  ["<u>(?!es?$|ement|erie|ë)V", "~"],
  ["<[aàâ]>", "a"],
  ["<[iîïy]>", "i"],
  ["<[oô]>", "o"],
  ["<ö>", "o", "!"],
  ["<[uû]>", "u"],
  ["<ü>", "u", "ï"],
  ["<é>", "é"],
  ["u<ë>$", "", "muettes"],
  ["<[èêë]>", "è"],
];

/** An e with no accent is read according to what follows it. */
const BARE_E: readonly ReadingRule[] = [
  ["^C+<e>rs?$", "è", "e=è"],
  ["<er>$", "é"],
  ["<ez>$", "é"],
  ["^<et>$", "é"],
  ["<et>s?$", "è"],
  ["<e>ds?$", "é", "e=é"],
  ["^r<e>ss", "eu"],
  ["^d?<e>(ff|ss|sc[ei])", "é", "e=é"],
  ["<e>(x|C$|ch[nr]|(?!K|ch|ph|th|gn)CC)", "è", "e=è"],
  // After one consonant, as in « samedi », many speakers drop it: a poor example of its sound, but not a silent letter.
  ["V[nm]?(C|ch|ph|gn|[gq]u|ll|mm|nn|pp|rr|ss|tt|ff)<e>(?!li[eo]|ri[eo][nrz]|voi|vab|ch|ph)", "~"],
  ["<e>", "eu"],
];

const CONSONANTS: readonly ReadingRule[] = [
  ["<ch>[lmnrt]", "k", "ch=k"],
  ["<b>[st]", "~"],
  ["<(sch|sh)>", "ch", "!"],
  ["<ch>", "ch"],
  ["<ph>", "f"],
  ["<th>", "t", "t+h"],
  ["<gn>", "gn"],
  ["<sc>F", "s", "s+c=s"],
  ["x<c>F", "", "c=s"],
  ["<c>F", "s", "c=s"],
  ["<ç>", "s"],
  ["<cqu>", "k", "c+qu"],
  ["<ck>", "k", "c+k"],
  ["<cc>(?!F|h)", "k", "c"],
  ["<(qu|[ckq])>", "k"],
  ["<ge>[aâoô]", "j"],
  ["<g>F", "j", "g=j"],
  ["<gu>(F|[aâo])", "g"],
  ["<gg>(?!F)", "g", "g"],
  ["V<s>V", "z", "s=z"],
  ["tran<s>[aiu]", "z", "s=z"],
  ["[^sx]<t>i(on|el|al|eu[sx]|a[bi]|um|en(t|ce))", "s", "t=s"],
  ["(cra|ma|ba|ner|pé|hé|u)<t>ie$", "s", "t=s"],
  ["(deu|si|di)<x>iè", "z", "!"],
  ["<x>", "x"],
  ["<w>", "w"],
  ...[..."bdfgjlmnprstvz"].map((letter): ReadingRule => [`<${letter}{1,2}>`, letter, letter]),
];

export const READING_RULES: readonly ReadingRule[] = [
  ...FAMILIES,
  ...WORD_ENDINGS,
  ...YOD,
  ...NASAL_VOWELS,
  ...VOWELS,
  ...BARE_E,
  ...CONSONANTS,
];
