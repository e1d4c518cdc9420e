import { MAX_COLUMNS, MAX_ROWS, Refusal } from "../limits.js";
import type { DocumentPart } from "./document.js";
import { textGivenBy } from "./ods.js";
import { isInside, walkXml, type XmlElement } from "./xml.js";

/** Comments, footnotes, deleted text, and the pages' headers and footers. */
const UNSEEN = ["annotation", "note", "tracked-changes", "master-styles"];
const TITLE_STYLE = /^(?:Title|Subtitle|Heading)/;

/** The paragraphs and table rows of a LibreOffice document, from its `content.xml` or a flat `.fodt` file. */
export function odtParts(xml: string): DocumentPart[] {
  const parts: DocumentPart[] = [];
  const parentStyles = new Map<string | undefined, string | undefined>();
  let paragraphs: string[] = [];
  let cells: string[] = [];

  const kindOf = (paragraph: XmlElement): "heading" | "bullet" | "paragraph" => {
    const style = paragraph.attributes["text:style-name"];
    if (paragraph.name === "h" || TITLE_STYLE.test(parentStyles.get(style) ?? style ?? "")) return "heading";
    return paragraph.parent?.name === "list-item" ? "bullet" : "paragraph";
  };
  const close = (element: XmlElement): void => {
    const { name, parent, attributes, text } = element;
    if (name === "style" && parent?.name === "automatic-styles") {
      parentStyles.set(attributes["style:name"], attributes["style:parent-style-name"]);
    } else if (name === "p" || name === "h") {
      if (isInside(element, ["table-cell"])) paragraphs.push(text);
      else parts.push({ kind: kindOf(element), text });
    } else if (name === "table-cell" || name === "covered-table-cell") {
      if (cells.push(paragraphs.join("\n")) > MAX_COLUMNS) throw new Refusal("too-many-columns");
      paragraphs = [];
    } else if (name === "table-row") {
      parts.push({ kind: "row", cells });
      cells = [];
    } else if (parent) parent.text += textGivenBy(element);
    if (parts.length > MAX_ROWS) throw new Refusal("too-many-entries");
  };
  walkXml(xml, { close, unseen: UNSEEN });
  return parts;
}
