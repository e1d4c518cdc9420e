import { MAX_COLUMNS, MAX_ROWS, Refusal } from "../limits.js";
import type { DocumentPart } from "./document.js";
import { isInside, walkXml, type XmlElement } from "./xml.js";

/** Deleted or moved text, and the second copy of a text box that is kept for old versions of Word. */
const UNSEEN = ["del", "moveFrom", "Fallback"];
const SPECIAL_CHARACTERS = new Map(Object.entries({ tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));

type Kind = "heading" | "bullet";

/** The paragraphs and table rows of a Word document, from its unzipped parts. */
export function docxParts(files: ReadonlyMap<string, string>): DocumentPart[] {
  const styles = kindsOfStyles(files.get("word/styles.xml") ?? "<none/>");
  const parts: DocumentPart[] = [];
  let kind: Kind | undefined;
  let text = "";
  let paragraphs: string[] = [];
  let cells: string[] = [];
  let span = 1;

  const close = (element: XmlElement): void => {
    const { name, parent, attributes } = element;
    if (name === "t") text += element.text;
    else if (parent?.name === "r") text += SPECIAL_CHARACTERS.get(name) ?? "";
    else if (name === "pStyle") kind = styles.get(attributes["w:val"]);
    else if (name === "numId" && attributes["w:val"] !== "0") kind ??= "bullet";
    else if (name === "gridSpan") span = Number(attributes["w:val"]) || 1;
    else if (name === "p") {
      if (isInside(element, ["tc"])) paragraphs.push(text);
      else parts.push({ kind: kind ?? "paragraph", text });
      [kind, text] = [undefined, ""];
    } else if (name === "tc") {
      if (cells.length + span > MAX_COLUMNS) throw new Refusal("too-many-columns");
      cells.push(paragraphs.join("\n"));
      for (; span > 1; span--) cells.push("");
      [paragraphs, span] = [[], 1];
    } else if (name === "tr") {
      parts.push({ kind: "row", cells });
      cells = [];
    }
    if (parts.length > MAX_ROWS) throw new Refusal("too-many-entries");
  };
  walkXml(files.get("word/document.xml") ?? "", { close, unseen: UNSEEN });
  return parts;
}

/** A style's id is in the language of its author's Word, but its name is always English. */
function kindsOfStyles(xml: string): Map<string | undefined, Kind> {
  const kinds = new Map<string | undefined, Kind>();
  walkXml(xml, {
    open: ({ name, parent, attributes: { "w:val": value = "" } }) => {
      const id = parent?.attributes["w:styleId"];
      if (name !== "name" || id === undefined) return;
      if (/^(?:heading \d|(?:sub)?title)$/i.test(value)) kinds.set(id, "heading");
      else if (/^list (?:bullet|number)/i.test(value)) kinds.set(id, "bullet");
    },
  });
  return kinds;
}
