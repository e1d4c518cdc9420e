const SIGN = /^(?:#{1,6} |```|> |\|? ?:?-{3,}:? ?\||={3,}$)|\*\*\p{L}[^*]*\*\*/u;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n){1,50}---$/m;
const UNDERLINED_HEADING = /^(\p{L}.{0,200})\n(?:={3,200}|-{3,200})$/gmu;
/** A fence around code, a rule across the page, or the rule under a table's header. */
const RULE = /^(?:```.*|[-|:*_= ]{3,200})$/gm;
const QUOTE = /^> ?/gm;
const LINK = /!?\[([^[\]\n]*)\]\([^()\n]*\)/g;
const BOLD_LINE = /^\*\*([^*\n]+)\*\*(?=:?\n+ ?(?:[-*+]|\d+\.) )/gm;
const STARS = /(\*{1,3}|`)([^\s*`][^*`\n]*)\1/g;
/** Inside a word, as in « petit_déjeuner », an underscore is no emphasis. */
const UNDERSCORES = /(^|[\s|])(_{1,2})([^\s_][^_\n]{0,500})\2(?![\p{L}_])/gmu;

export function isMarkdown(lines: readonly string[]): boolean {
  return lines.some((line) => SIGN.test(line));
}

/** Leaves the text as one would type it, each line in its place. Headings, bullets and tables are read later. */
export function stripMarkdown(text: string): string {
  return text
    .replace(FRONT_MATTER, (block, at) => (at === 0 ? block.replace(/.+/g, "") : block))
    .replace(UNDERLINED_HEADING, "# $1\n")
    .replace(RULE, "")
    .replace(QUOTE, "")
    .replace(LINK, "$1")
    .replace(BOLD_LINE, "# $1")
    .replace(STARS, "$2")
    .replace(UNDERSCORES, "$1$3");
}
