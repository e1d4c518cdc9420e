import { LinkScreen } from "./screens/link.js";
import { mount } from "./shell.js";
import { Main } from "./ui/main.js";

/** The page that `pendu share --html` writes: one lesson, and nothing else. */
const fragment = document.querySelector<HTMLMetaElement>("meta[name=pendu-lesson]")?.content ?? "";

void mount(
  <Main>
    <LinkScreen fragment={fragment} />
  </Main>,
);
