import "./styles/player.css";
import { PlatformLesson } from "./lesson/in-platform.js";
import { metaOf } from "./platform/home.js";
import { memoryStore } from "./platform/memory-store.js";
import { LinkScreen } from "./screens/link.js";
import { mount } from "./shell.js";
import { Main } from "./ui/main.js";

/** The page that `pendu share` writes with `--html` or `--scorm`: one lesson, and nothing else. */
const isInPlatform = metaOf("pendu-scorm") !== "";

void mount(
  <Main>
    <LinkScreen fragment={metaOf("pendu-lesson")} Player={isInPlatform ? PlatformLesson : undefined} />
  </Main>,
  // In a platform the browser keeps nothing, since the next pupil at this computer is someone else.
  { store: isInPlatform ? memoryStore() : undefined },
);
