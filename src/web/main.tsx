import "./styles/index.css";
import { mendFragment } from "../share/address.js";
import { App } from "./app.js";
import { Updates } from "./hosting/updates.js";
import { isSingleFile } from "./platform/files.js";
import { think } from "./platform/think.js";
import { mount } from "./shell.js";

/** Listens before the router does, which then sees only sound links. */
function mendAddress(): void {
  const fragment = mendFragment(location.hash);
  if (fragment !== location.hash) history.replaceState(history.state, "", fragment);
}

mendAddress();
addEventListener("hashchange", mendAddress);
void mount(
  <>
    <App />
    {!isSingleFile() && <Updates />}
  </>,
  { think, loadReview: () => import("./game/review.js") },
);
