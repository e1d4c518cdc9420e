import { rememberLast } from "../session/subject.js";
import { App } from "./app.js";
import { isSingleFile, readWordFile } from "./platform/files.js";
import { mount } from "./shell.js";
import { loadCode } from "./ui/use-task.js";

/** The copy for offline play waits, so as not to slow the first game. */
const OFFLINE_DELAY_MS = 1500;

const think = rememberLast(async (subject) => {
  const { startThinker } = await loadCode(() => import("./platform/thinker.js"));
  return startThinker(readWordFile, subject);
});

async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // There is no service worker over plain HTTP or in some frames. The game works without one.
  }
}

void mount(<App />, think);
if (!isSingleFile()) setTimeout(keepForOffline, OFFLINE_DELAY_MS);
