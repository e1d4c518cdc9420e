import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { parseLink } from "../../share/link.js";
import { LINK_TEXT } from "../../text/links.js";
import { usePage, useText } from "../context.js";
import { NewerLink } from "../hosting/newer-link.js";
import { PageLesson } from "../lesson/page-lesson.js";
import { Problem } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";
import { ChallengeScreen } from "./challenge.js";

/** Plays the lesson that a link carries, in the language of whoever made it. */
export function LinkScreen({ fragment }: { fragment: string }): JSX.Element {
  const { speak } = usePage();
  const text = useText(LINK_TEXT);
  const lesson = useMemo(() => parseLink(fragment), [fragment]);

  useLayoutEffect(() => {
    if (lesson.ok) speak(lesson.value.interfaceLanguage);
    return () => speak(undefined);
  }, [lesson, speak]);

  if (lesson.ok && lesson.value.duel) return <ChallengeScreen lesson={lesson.value} />;
  if (lesson.ok) return <PageLesson lesson={lesson.value} />;
  // A later release may have kinds of link that this one has never heard of.
  const isNewer =
    lesson.problem === "newer" || (lesson.problem === "not-a-link" && /^#\w+=\d+\./.test(fragment));
  return (
    <Sheet title={isNewer ? text.newVersion : text.cannotOpen}>
      {isNewer ? <NewerLink /> : <Problem>{text.problem[lesson.problem]}</Problem>}
    </Sheet>
  );
}
