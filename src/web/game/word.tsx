import type { JSX } from "preact";
import { capitals, cellsOf, isLetter } from "../../core/letters.js";
import { BLANK } from "../../core/pattern.js";
import { type Entry, withArticle } from "../../core/word.js";
import type { RoundView } from "../../session/view.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage } from "../context.js";
import { narratePattern } from "./narration.js";
import { layOut } from "./word-layout.js";
import "./word.css";

const COLOURS: Record<string, string> = { s: "sound", "-": "silent" };

/** In a lesson on a sound, what each cell of the word is. « œ » is one character, and two cells. */
function coloursOf({ word, colours }: Entry): string[] | undefined {
  if (!colours) return undefined;
  return [...word].flatMap((character, index) =>
    cellsOf(capitals(character)).map(() => COLOURS[colours.charAt(index)] ?? "voiced"),
  );
}

export function Word({
  view,
}: {
  view: Pick<RoundView, "pattern" | "word" | "article" | "status" | "language" | "entry">;
}): JSX.Element {
  const { language } = usePage();
  const { pattern, word, article, status } = view;
  const cells = cellsOf(pattern);
  const shown = word ? cellsOf(capitals(word)) : cells;
  const { groups, width, lines } = layOut(pattern, article);
  const colours = view.entry && coloursOf(view.entry);
  const spoken = word ? withArticle(article, word) : narratePattern(view, language);

  function cell(place: number): JSX.Element {
    const letter = shown[place] ?? "";
    const kind =
      letter === BLANK ? "blank" : cells[place] === BLANK ? "missing" : isLetter(letter) ? "found" : "sign";
    return (
      <span key={place} class={`cell ${kind} ${colours?.[place] ?? ""}`} style={{ "--place": place }}>
        {letter !== BLANK && <span>{letter}</span>}
      </span>
    );
  }

  return (
    <div
      class={`word ${status}`}
      style={{ "--cells": width, "--lines": lines }}
      role="img"
      aria-label={GAME_TEXT[language].labelled(PAGE_TEXT[language].word, spoken)}
    >
      <div lang={view.language}>
        {article && <span class="article">{article}</span>}
        {groups.map((group) => (
          <span key={group[0]} class={cells[(group.at(-1) ?? 0) + 1] === " " ? "group spaced" : "group"}>
            {group.map(cell)}
          </span>
        ))}
      </div>
    </div>
  );
}
