import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { MAX_SAFE_LINK } from "../../share/address.js";
import { makeFragment } from "../../share/link.js";
import { qrCode } from "../../share/qr.js";
import { withoutClues, wordsThatFit } from "../../share/shorter-link.js";
import { HOSTING_TEXT } from "../../text/hosting.js";
import { LINK_TEXT } from "../../text/links.js";
import { usePage, useText } from "../context.js";
import { Handout } from "../hosting/handout.js";
import { homeAddress } from "../platform/home.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, Problem } from "../ui/fields.js";
import { HtmlFileButton } from "./file-buttons.js";

/** The link and its QR code, over the whole screen: it is projected, and must hide the words behind it. */
export function ShareDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }): JSX.Element {
  const text = useText(HOSTING_TEXT);
  const links = useText(LINK_TEXT);
  const home = homeAddress(usePage().settings) ?? "";
  const [isShort, setShort] = useState(false);
  const { fragment, hasCode, wordsPerLink } = useMemo(
    () => measure(isShort ? withoutClues(lesson) : lesson, home),
    [lesson, isShort, home],
  );
  const fileButton = <HtmlFileButton lesson={lesson} />;
  const shorten = (isShort || !hasCode) && lesson.entries.some(({ clue }) => clue) && (
    <Checkbox label={text.withoutClues} checked={isShort} onChange={setShort} />
  );
  return (
    <Dialog title={lesson.title || text.link} fillsScreen onClose={onClose}>
      {fragment ? (
        <Handout fragment={fragment} otherWay={fileButton}>
          {shorten}
          {wordsPerLink > 1 && <p>{text.split(wordsPerLink)}</p>}
          {hasCode ? (
            <p class="aside">{links.notEncrypted}</p>
          ) : (
            <>
              <p>{text.orFile}</p>
              <div class="row">{fileButton}</div>
            </>
          )}
        </Handout>
      ) : (
        <>
          <Problem>{links.listTooLarge}</Problem>
          {shorten}
        </>
      )}
    </Dialog>
  );
}

/** `wordsPerLink` is 0 where the whole lesson gets through. */
function measure(
  lesson: Lesson,
  home: string,
): { fragment?: string; hasCode: boolean; wordsPerLink: number } {
  const fragment = makeFragment(lesson);
  if (!fragment.ok) return { hasCode: false, wordsPerLink: 0 };
  const room = MAX_SAFE_LINK - home.length;
  return {
    fragment: fragment.value,
    hasCode: qrCode(home + fragment.value) !== undefined,
    wordsPerLink: fragment.value.length > room ? wordsThatFit(lesson, room) : 0,
  };
}
