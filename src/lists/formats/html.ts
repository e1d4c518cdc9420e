import { decodeHTML } from "entities/decode";

/** What is inside a player is only shown by a browser that cannot play it. */
const UNSEEN = /<(script|style|audio|video)\b[^<>]*>.{0,2000}?<\/\1>|<!--[^<>]*-->|\[sound:[^[\]]*\]/gis;
const BREAK = /<\/?(?:br|p|div|li|ul|ol|tr|td|th|h[1-6]|hr|blockquote)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const EMPHASIS = /(\*{1,3}|`)([^\s*`][^*`\n]*)\1/g;
/** A lone `<b>` may be what a lesson is about. */
const MARKUP =
  /<\/(?:[abiup]|div|span|em|strong|font|li|su[bp])>|<br ?\/?>|<img |&#?\w{2,8};|\[sound:|\*\*|([*`])\p{L}[^*`]*\p{L}\1/iu;

/** The words of a fragment of HTML. The result is text, never safe markup. */
export function htmlToText(html: string): string {
  return decodeHTML(html.replace(UNSEEN, "").replace(BREAK, " ").replace(TAG, ""));
}

/** Cells pasted from a web page, a chat or Anki keep their markup, in any format. */
export function withoutMarkup(text: string): string {
  return MARKUP.test(text) ? htmlToText(text).replace(EMPHASIS, "$2") : text;
}
