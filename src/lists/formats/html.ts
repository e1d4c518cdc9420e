import { decodeHTML } from "entities/decode";

const HIDDEN = /<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const BREAK = /<\/?(?:br|p|div|li|ul|ol|tr|td|th|h[1-6]|hr|blockquote)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

/** The words of a fragment of HTML, for formats whose fields are HTML. The result is text, never safe markup. */
export function htmlToText(html: string): string {
  return decodeHTML(html.replace(HIDDEN, "").replace(BREAK, " ").replace(TAG, ""));
}
