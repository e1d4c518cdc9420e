import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasBuiltInWords, type Language } from "../../core/language.js";
import { spellingKey } from "../../core/word.js";
import type { RoundView } from "../../session/view.js";
import { type GameRecord, needsPractice } from "../../storage/history.js";
import { recordStreakOf, wordsFound } from "../../storage/statistics.js";
import { ENDING_TEXT } from "../../text/page-ending.js";
import { fillAlbum, loadAlbum } from "../../words/album.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { Emoji } from "../ui/emoji.js";
import { Icon } from "../ui/icon.js";
import { useLoaded } from "../ui/use-task.js";
import "./progress.css";

/** What a player's past games bring to the next one. It is all derived from the history. */

export { chooseWord } from "../../words/album.js";

type History = readonly GameRecord[];

/** « 5 mots à revoir », when there are some. */
export function DueLink({ history }: { history: History }): JSX.Element | null {
  const { vault, now } = usePage().services;
  const text = useText(ENDING_TEXT);
  const [count] = useLoaded(async () => {
    if (!history.some(needsPractice)) return 0;
    const { dueWords, nextSitting } = await import("../../modes/revise.js");
    return nextSitting(await dueWords(readWordFile, { vault: vault.tolerant(), now })).length;
  }, [history]);
  if (!count) return null;
  return (
    <a class="button due" href="#/revise">
      <Icon name="swap" />
      {text.wordsDue(count)}
    </a>
  );
}

/** What the game that has just ended has changed: a record, or the album. */
export function News({ view, history }: { view: RoundView; history: History }): JSX.Element {
  const text = useText(ENDING_TEXT);
  // Empty until the game has been recorded.
  const games = useMemo(
    () => history.slice(0, history.findIndex(({ id }) => id === view.id) + 1),
    [history, view.id],
  );
  const streak = useMemo(() => recordStreakOf(games), [games]);
  const { language, entry, status } = view;
  return (
    <div class="news" aria-live="polite">
      {streak && (
        <p class="item record">
          <Emoji picture="🏆" />
          <strong>{status === "won" ? text.newRecord : text.recordStands}</strong>
          {text.winsInARow(streak)}
        </p>
      )}
      {status === "won" && entry?.picture && games.length > 0 && hasBuiltInWords(language) && (
        <NewPicture word={entry.word} language={language} games={games} />
      )}
    </div>
  );
}

interface PictureProps {
  readonly word: string;
  readonly language: Language;
  /** Up to the one in which the word was found. */
  readonly games: History;
}

function NewPicture({ word, language, games }: PictureProps): JSX.Element | null {
  const text = useText(ENDING_TEXT);
  const [page] = useLoaded(async () => {
    const found = wordsFound(games.slice(0, -1), language);
    if (found.has(spellingKey(word))) return undefined;
    const pages = fillAlbum(await loadAlbum(readWordFile, language), found.add(spellingKey(word)));
    return pages.find((each) => each.found.some((entry) => entry.word === word));
  }, [word]);
  if (!page) return null;
  const { theme, found, entries } = page;
  const isComplete = found.length === entries.length;
  return (
    <a class={isComplete ? "item sticker complete" : "item sticker"} href={`#/album/${theme?.id ?? "other"}`}>
      <Emoji picture={found.find((entry) => entry.word === word)?.picture ?? ""} />
      <strong>{isComplete ? text.pageComplete : text.newPicture}</strong>
      {text.albumPage(theme?.name, found.length, entries.length)}
      {isComplete && <Emoji picture="🏅" />}
    </a>
  );
}
