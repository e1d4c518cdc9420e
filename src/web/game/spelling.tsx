import type { JSX } from "preact";
import { compareSpelling, type SpellingColumn } from "../../core/compare-spelling.js";
import type { WordLanguage } from "../../core/language.js";
import { spellOut } from "../../text/describe.js";
import { ENDING_TEXT } from "../../text/page-ending.js";
import { usePage, useText } from "../context.js";
import { Icon } from "../ui/icon.js";
import "./spelling.css";

interface SpellingProps {
  readonly written: string;
  readonly expected: string;
  readonly language: WordLanguage;
}

/** The try above the right spelling, marked as a teacher would: wrong letters crossed out, right ones ringed. */
export function Spelling({ written, expected, language }: SpellingProps): JSX.Element {
  const text = useText(ENDING_TEXT);
  const page = usePage();
  const columns = compareSpelling(written, expected);
  const label = text.comparison(spellOut(written, page.language), spellOut(expected, page.language));
  return (
    <div class="spelling" role="img" aria-label={label} style={{ "--columns": columns.length }}>
      <span class="sides">
        <span>
          {text.youWrote} <Icon name="close" />
        </span>
        <span>
          {text.itIsSpelled} <Icon name="check" />
        </span>
      </span>
      <span class="letters" lang={language}>
        {columns.map((column, place) => (
          <Column key={place} {...column} />
        ))}
      </span>
    </div>
  );
}

function Column({ written, expected, isRight }: SpellingColumn): JSX.Element {
  return (
    <span class={isRight ? undefined : "differs"}>
      <span class={written ? "written" : "forgotten"}>{written}</span>
      <span class={expected ? "expected" : undefined}>{expected}</span>
    </span>
  );
}
