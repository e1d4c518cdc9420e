import { SaxesParser } from "saxes";
import { MAX_DEPTH, Refusal } from "../limits.js";
import { countOf } from "./lines.js";

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly parent: XmlElement | undefined;
  /** Its own text so far, without that of its children. */
  text: string;
}

export interface XmlVisitor {
  /** Elements that are passed over, with all that they hold. */
  readonly unseen?: readonly string[];
  readonly open?: (element: XmlElement) => void;
  readonly close?: (element: XmlElement) => void;
}

/** Twice the rows of a blank sheet that was formatted to its end. Walking all of such junk would take seconds. */
const MAX_ELEMENTS_BEFORE_TEXT = 2_100_000;

/** Visits each element without building a tree. A DTD is never loaded, nor an entity that it defines expanded. */
export function walkXml(xml: string, { open, close, unseen = [] }: XmlVisitor): void {
  // XML forbids space before its declaration, but pasted text often has some.
  const document = xml.trimStart();
  const linesAbove = countOf("\n", xml.slice(0, xml.length - document.length));
  const parser = new SaxesParser();
  const path: XmlElement[] = [];
  let unseenDepth = 0;
  let hasText = false;
  let elementCount = 0;
  const addText = (text: string): void => {
    hasText ||= text.trim() !== "";
    const element = path.at(-1);
    if (element) element.text += text;
  };

  parser.on("error", () => {
    throw new Refusal("damaged");
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const element = {
      name: tag.name.slice(tag.name.indexOf(":") + 1),
      attributes: tag.attributes,
      line: linesAbove + parser.line,
      parent: path.at(-1),
      text: "",
    };
    if (path.push(element) > MAX_DEPTH) throw new Refusal("too-deep");
    if (!hasText && ++elementCount > MAX_ELEMENTS_BEFORE_TEXT) throw new Refusal("binary");
    if (unseenDepth > 0 || unseen.includes(element.name)) unseenDepth++;
    else open?.(element);
  });
  parser.on("closetag", () => {
    const element = path.pop();
    if (unseenDepth > 0) unseenDepth--;
    else if (element) close?.(element);
  });
  parser.write(document).close();
}

/** Whether an element has an ancestor with one of these names. */
export function isInside({ parent }: XmlElement, names: readonly string[]): boolean {
  return parent !== undefined && (names.includes(parent.name) || isInside(parent, names));
}
