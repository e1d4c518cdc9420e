import "./styles/index.css";
import { App } from "./app.js";
import { isSingleFile } from "./platform/files.js";
import { think } from "./platform/think.js";
import { mount } from "./shell.js";

/** The copy for offline play waits, so as not to slow the first game. */
const OFFLINE_DELAY_MS = 1500;

async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // There is no service worker over plain HTTP or in some frames. The game works without one.
  }
}

void mount(<App />, { think, loadReview: () => import("./game/review.js") });
if (!isSingleFile()) setTimeout(keepForOffline, OFFLINE_DELAY_MS);
