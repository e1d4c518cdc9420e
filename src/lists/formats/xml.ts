import { SaxesParser } from "saxes";
import { MAX_DEPTH, refuseIf, UnreadableFile } from "../limits.js";

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly parent: XmlElement | undefined;
  /** Its own text so far, without that of its children. */
  text: string;
  /** Left to the visitor, for what it has learnt about the element. */
  mark?: string;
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
  const document = xml.replace(/^(\s+)<\?xml[^>]*>/, "$1");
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
    throw new UnreadableFile("damaged");
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const element = {
      name: tag.name.slice(tag.name.indexOf(":") + 1),
      attributes: tag.attributes,
      line: parser.line,
      parent: path.at(-1),
      text: "",
    };
    refuseIf(path.push(element) > MAX_DEPTH, "too-deep");
    refuseIf(!hasText && ++elementCount > MAX_ELEMENTS_BEFORE_TEXT, "binary");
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

/** The nearest of an element and its ancestors that passes a test. */
export function closest(
  element: XmlElement | undefined,
  test: (element: XmlElement) => boolean,
): XmlElement | undefined {
  return !element || test(element) ? element : closest(element.parent, test);
}
