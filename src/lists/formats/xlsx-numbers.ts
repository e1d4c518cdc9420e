import { walkXml } from "./xml.js";

/** From a cell's stored value and its style to the text that Excel shows. */
export type NumberReader = (value: string, style: string | undefined) => string;

/** The ids of the date formats that a workbook need not declare. */
const BUILT_IN_DATES = ["14", "15", "16", "17", "22"];
/** In a format's code: quoted text, an escaped character, a colour or a locale. */
const LITERALS = /"[^"]*"|\\.|\[[^[\]]*\]/g;
/** Dates are days since an origin. These are the numbers of 1 January 1970 in the two systems. */
const UNIX_DAY = { from1900: 25_569, from1904: 24_107 };
const LAST_DAY = 2_958_465;
const DAY_MILLISECONDS = 86_400_000;
/** Stored with 17 digits, shown with 15: 1.1000000000000001 is 1.1. */
const SHOWN_DIGITS = 15;

/** A date is a number with a date's style. It is written `2027-01-31`, which reads alike in every country. */
export function numberReader(parts: ReadonlyMap<string, string>): NumberReader {
  const isDateStyle = dateStyles(parts.get("xl/styles.xml") ?? "<none/>");
  const is1904 = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml") ?? "");
  const unixDay = is1904 ? UNIX_DAY.from1904 : UNIX_DAY.from1900;
  return (value, style) => {
    const number = Number(value);
    if (!Number.isFinite(number)) return value;
    if (isDateStyle[Number(style ?? 0)] && number >= 0 && number <= LAST_DAY)
      return new Date((Math.floor(number) - unixDay) * DAY_MILLISECONDS).toISOString().replace(/T.*/, "");
    return String(Number(number.toPrecision(SHOWN_DIGITS)));
  };
}

function dateStyles(xml: string): boolean[] {
  const dateFormats = new Set(BUILT_IN_DATES);
  const styles: boolean[] = [];
  walkXml(xml, {
    open: ({ name, parent, attributes: { numFmtId = "", formatCode = "" } }) => {
      // A lone `m` may mean minutes.
      if (name === "numFmt" && /[dy]|mmm/i.test(formatCode.replace(LITERALS, ""))) dateFormats.add(numFmtId);
      if (name === "xf" && parent?.name === "cellXfs") styles.push(dateFormats.has(numFmtId));
    },
  });
  return styles;
}
