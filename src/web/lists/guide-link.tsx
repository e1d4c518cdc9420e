import type { JSX } from "preact";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { isSingleFile } from "../platform/files.js";

export function GuideLink(): JSX.Element | null {
  const text = useText(MODES_TEXT);
  return isSingleFile() ? null : (
    <a href="guide.html" hreflang="fr">
      {text.guide}
    </a>
  );
}
