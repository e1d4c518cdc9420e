const HIDDEN = /<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const BREAK = /<\/?(?:br|p|div|li|ul|ol|tr|td|th|h[1-6]|hr|blockquote)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,8}));/gi;
const ACCENTED = /^([a-z])(acute|grave|circ|uml|cedil|tilde|ring)$/i;

const SYMBOLS = new Map(
  "amp& lt< gt> quot\" apos' nbsp\u00A0 shy\u00AD hellip… deg° euro€ laquo« raquo» lsquo‘ rsquo’ ldquo“ rdquo” ndash– mdash— oeligœ OEligŒ aeligæ AEligÆ szligß oslashø OslashØ"
    .split(" ")
    .map((nameAndSymbol) => [nameAndSymbol.slice(0, -1), nameAndSymbol.slice(-1)]),
);
/** `&eacute;` is `e` with the mark `acute`. */
const MARKS = new Map(
  Object.entries({
    grave: "\u0300",
    acute: "\u0301",
    circ: "\u0302",
    tilde: "\u0303",
    uml: "\u0308",
    ring: "\u030A",
    cedil: "\u0327",
  }),
);

/** The words of a fragment of HTML, for formats whose fields are HTML. The result is text, never safe markup. */
export function htmlToText(html: string): string {
  return html.replace(HIDDEN, "").replace(BREAK, " ").replace(TAG, "").replace(ENTITY, decodeEntity);
}

function decodeEntity(entity: string, decimal?: string, hexadecimal?: string, name?: string): string {
  if (name === undefined) {
    const code = Number(decimal ?? `0x${hexadecimal}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  }
  const [, letter, accent = ""] = ACCENTED.exec(name) ?? [];
  const mark = MARKS.get(accent);
  return SYMBOLS.get(name) ?? (mark ? `${letter}${mark}`.normalize("NFC") : entity);
}
