import type { ComponentChildren, JSX } from "preact";
import { LANGUAGES } from "../../core/language.js";
import { wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { DrawingSwitch } from "../drawings/choice.js";
import { Heading } from "../ui/heading.js";
import { Icon } from "../ui/icon.js";
import "./welcome.css";

/** The head of the first screen. Anything in `children` takes the place of the rules. */
export function Welcome({ children }: { children: ComponentChildren }): JSX.Element {
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  return (
    <>
      <DrawingSwitch />
      <div class="pitch">
        <Heading title={text.welcome} />
        {children}
        <p>{text.rules}</p>
      </div>
      <div class="doors">
        <a class="button" href="#/daily">
          <Icon name="daily" />
          {game.daily}
        </a>
        <a class="button" href="#/lists">
          <Icon name="lists" />
          {text.forClass}
        </a>
      </div>
      <Languages />
    </>
  );
}

/** The language of the words and that of the page, each a single tap away. */
function Languages(): JSX.Element {
  const { settings, change, language } = usePage();
  const text = useText(PAGE_TEXT);
  const other = language === "fr" ? "en" : "fr";
  return (
    <div class="languages">
      <div class="switch">
        {LANGUAGES.map((wordLanguage) => (
          <button
            key={wordLanguage}
            type="button"
            aria-pressed={wordLanguage === wordLanguageOf(settings)}
            onClick={() => change({ wordLanguage })}
          >
            {text.wordsIn[wordLanguage]}
          </button>
        ))}
      </div>
      <button type="button" class="page-language" lang={other} onClick={() => change({ language: other })}>
        <Icon name="globe" />
        {text.otherLanguage}
      </button>
    </div>
  );
}
