import type { JSX } from "preact";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { useText } from "../context.js";
import { GuideLink } from "../lists/guide-link.js";
import { HOME } from "../ui/game-address.js";
import { Icon } from "../ui/icon.js";
import { Sheet } from "../ui/sheet.js";

const MODES = ["classic", "daily", "duel", "god", "solve", "lists"] as const;

export function ModesScreen(): JSX.Element {
  const text = useText(MODES_TEXT);
  return (
    <Sheet title={useText(PAGE_TEXT).modes}>
      <ul class="menu">
        {MODES.map((mode) => (
          <li key={mode}>
            <a class="card" href={mode === "classic" ? HOME : `#/${mode}`}>
              <Icon name={mode} />
              <strong>{text.menu[mode].name}</strong>
              <span>{text.menu[mode].about}</span>
            </a>
          </li>
        ))}
      </ul>
      <p class="row links">
        <GuideLink />
        <a href="#/credits">{text.credits}</a>
      </p>
    </Sheet>
  );
}
