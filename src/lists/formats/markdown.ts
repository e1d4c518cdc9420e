import type { Block } from "../sheet.js";
import { RowCollector } from "./collector.js";
import { linesOf } from "./lines.js";

/** Front matter, and comments, which no reader of the page sees. */
const UNSEEN = /^---\n[\w-]+:.*\n(?:.+\n){0,50}?---(?=\n)|<!--[\s\S]{0,2000}?-->/g;
const UNDERLINED_HEADING = /^(\p{L}.{0,200})\n(?:={3,200}|-{3,200})$/gmu;
/** Obsidian's flash cards have a lone question mark between their sides, and a definition list has a colon. */
const CARD = /\n(?:\?\??(\n)|: )(.*)/g;
/** Indented text goes on with the bullet above it, once that has a clue. */
const WRAPPED_CLUE =
  /^((?:[-*+]|\d+\.) (?=.{1,80}(?:[:=]| [-–—] )).{1,500})((?:\n {2,8}(?![-*+•] |\d+\. )\S.*){1,20})/gm;
/** In a run pasted from a page, a line may end between an article and its word. */
const WRAPPED_ARTICLE =
  /^((?=.{0,150}\b(?:les?|la|une?|des) \p{L}).{1,150}[,;–-] )(les?|la|une?|des)\n(?=\p{Ll})/gmu;
/** A fence around code, a rule across the page, the rule under a table's header, or the mark of a quotation. */
const DECORATION = /^(?:```.*$|[-|:*_= ]{3,200}$|> ?)/gm;
export const TABLE_RULE = /^:?-{3,200}:? ?\|/m;
/** A line that is only links, or only tags. */
const MARGIN = /^(?:(?:!?\[[^[\]]*\]\([^()]*\)[ |·•–—/-]*){1,20}|https?:\S+|#\p{L}\S*(?: #\S+){0,20})$/u;
const LINK = /!?\[([^[\]\n]*)\]\([^()\n]*\)/g;
const BOLD_LINE = /^\*\*([^*\n]+)\*\*(?=:?\n+ ?(?:[-*+]|\d+\.) )/gm;
/** « **chat** cat »: the emphasis ends the word, where no sign does. */
const EMPHASISED_WORD = /^(\s?(?:[-*+]|\d+\.) (\*\*|`)[^*`:\n]{1,60}\2) (?=\p{L})/gmu;
/** Inside a word, as in « petit_déjeuner », an underscore is no emphasis. */
const EMPHASIS = /(^|[\s|('’/])(_{1,2}|\*{1,3}|`)([^\s_*`][^_*`\n]{0,500})\2(?![\p{L}_])/gmu;

/** Typed text is Markdown with few marks. Headings and bullets keep theirs, and each table is a block. */
export function readMarkdown(source: string): Block[] {
  const text = source
    .replace(/(\S)[^\S\n]+$/gm, "$1")
    .replace(UNSEEN, (unseen) => unseen.replace(/.+/g, ""))
    .replace(UNDERLINED_HEADING, "# $1\n")
    .replace(CARD, " :: $2\n$1")
    .replace(WRAPPED_CLUE, (_, first, rest) => first + rest.replace(/\s+/g, " ") + rest.replace(/.+/g, ""))
    .replace(WRAPPED_ARTICLE, "$1\n$2 ")
    .replace(DECORATION, "")
    .replace(BOLD_LINE, "## $1")
    .replace(EMPHASISED_WORD, "$1 :: ")
    .replace(EMPHASIS, "$1$3");
  const collector = new RowCollector();
  const blocks: Block[] = [];
  // The outer bars of a table may be left out.
  const tableRow = TABLE_RULE.test(source) ? /\|/ : /^\s*\|/;
  let wasInTable = false;
  for (const [line, content] of linesOf(text)) {
    const isInTable = tableRow.test(content);
    if (isInTable !== wasInTable) blocks.push(collector.take());
    wasInTable = isInTable;
    const shown = content.replace(LINK, "$1");
    if (MARGIN.test(content)) collector.add(line, [shown], { aside: "margin" });
    // Trimming would lose the indent that puts one bullet under another.
    else
      collector.add(
        line,
        isInTable ? shown.replace(/^\s*\|/, "").split("|") : [shown.replace(/^\s\s+[-*+•] /, "◦ ")],
      );
  }
  return [...blocks, collector.take()];
}
