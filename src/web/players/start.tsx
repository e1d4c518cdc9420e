import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { parseLink } from "../../share/link.js";
import type { Store } from "../../storage/store.js";
import { LINK_TEXT } from "../../text/links.js";
import { usePage, useText } from "../context.js";
import { metaOf } from "../platform/home.js";
import { mount } from "../shell.js";
import { Problem } from "../ui/fields.js";
import { Main } from "../ui/main.js";

type LessonScreen = ComponentType<{ lesson: Lesson }>;

const lesson = parseLink(metaOf("pendu-lesson"));

function Player({ Game }: { Game: LessonScreen }): JSX.Element {
  const { speak } = usePage();
  const text = useText(LINK_TEXT);
  useLayoutEffect(() => speak(lesson.ok ? lesson.value.interfaceLanguage : undefined), []);
  return (
    <Main>{lesson.ok ? <Game lesson={lesson.value} /> : <Problem>{text.problem.damaged}</Problem>}</Main>
  );
}

/** Starts the page that `pendu share` writes with `--html` or `--scorm`: one lesson, and nothing else. */
export function startPlayer(Game: LessonScreen, store?: Store): void {
  void mount(<Player Game={Game} />, { store });
}
