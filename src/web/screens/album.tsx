import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Language } from "../../core/language.js";
import { wordLanguageOf } from "../../storage/settings.js";
import { wordsFound } from "../../storage/statistics.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { type AlbumPage, fillAlbum, loadAlbum } from "../../words/album.js";
import { withDeterminer } from "../../words/determiner.js";
import type { WordEntry } from "../../words/levels.js";
import { ANY_THEME_PICTURE } from "../../words/tiles.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { say } from "../platform/voice.js";
import { Bar } from "../ui/charts.js";
import { Dialog } from "../ui/dialog.js";
import { Emoji } from "../ui/emoji.js";
import { SayButton } from "../ui/say-button.js";
import { Sheet } from "../ui/sheet.js";
import { TaskStatus } from "../ui/task-status.js";
import { useHistory } from "../ui/use-history.js";
import { useLoaded } from "../ui/use-task.js";
import "./album.css";

const ALBUM = "#/album";
const MEDAL = "🏅";

/** A tile's name may break at a space or a hyphen, and is set small enough to break nowhere else. */
function longestPart(word: string): number {
  return Math.max(...word.split(/[ -]/).map(({ length }) => length));
}

function addressOf({ theme }: AlbumPage): string {
  return `${ALBUM}/${theme?.id ?? "other"}`;
}

/** Every pictured word has a place, which it fills once the player has found it. */
export function AlbumScreen({ fragment }: { fragment: string }): JSX.Element {
  const language = wordLanguageOf(usePage().settings);
  const [groups, task] = useLoaded(() => loadAlbum(readWordFile, language), [language]);
  const [history, reading] = useHistory();
  const pages = useMemo(
    () => groups && history && fillAlbum(groups, wordsFound(history, language)),
    [groups, history, language],
  );
  if (!pages) return <TaskStatus task={task} />;
  const page = pages.find((each) => addressOf(each) === fragment);
  return (
    <>
      <TaskStatus task={reading} />
      {page ? <ThemePage page={page} language={language} /> : <Contents pages={pages} language={language} />}
    </>
  );
}

function Contents({ pages, language }: { pages: readonly AlbumPage[]; language: Language }): JSX.Element {
  const text = useText(MODES_TEXT);
  const found = pages.reduce((sum, page) => sum + page.found.length, 0);
  const total = pages.reduce((sum, page) => sum + page.entries.length, 0);
  return (
    <Sheet title={useText(PAGE_TEXT).album}>
      <p>{found === 0 ? text.emptyAlbum : text.albumCount(found, total)}</p>
      <ul class="menu album-contents">
        {pages.map((page) => (
          <li key={addressOf(page)}>
            <a
              class={page.found.length === page.entries.length ? "card complete" : "card"}
              href={addressOf(page)}
            >
              <Emoji picture={page.theme?.picture ?? ANY_THEME_PICTURE} />
              <strong lang={page.theme && language}>{page.theme?.name ?? text.otherWords}</strong>
              <Bar share={page.found.length / page.entries.length}>
                {text.outOf(page.found.length, page.entries.length)}
              </Bar>
              {page.found.length === page.entries.length && <Emoji picture={MEDAL} />}
            </a>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function ThemePage({ page, language }: { page: AlbumPage; language: Language }): JSX.Element {
  const text = useText(MODES_TEXT);
  const common = useText(PAGE_TEXT);
  const [shown, setShown] = useState<WordEntry | undefined>(undefined);
  const { theme, found, entries } = page;
  const left = entries.filter((entry) => !found.includes(entry));
  const title = useText(GAME_TEXT).labelled(
    theme?.name ?? text.otherWords,
    text.outOf(found.length, entries.length),
  );

  function show(entry: WordEntry): void {
    setShown(entry);
    say(withDeterminer(entry), language);
  }

  return (
    <Sheet title={title} back={{ href: ALBUM, label: common.album }}>
      {found.length === 0 && <p>{text.emptyAlbum}</p>}
      {left.length === 0 && (
        <p class="card page-complete">
          <Emoji picture={MEDAL} />
          {text.pageComplete}
        </p>
      )}
      <div class="tiles album">
        {found.map((entry) => (
          <button key={entry.word} type="button" class="tile" lang={language} onClick={() => show(entry)}>
            <Emoji picture={entry.picture ?? ""} />
            <span style={{ "--letters": longestPart(entry.word) }}>{entry.word}</span>
          </button>
        ))}
        {left.map(({ word, picture = "" }) => (
          <span key={word} class="vacant">
            <Emoji picture={picture} />
          </span>
        ))}
      </div>
      {left.length > 0 && <p class="visually-hidden">{text.picturesLeft(left.length)}</p>}
      {shown && (
        <Dialog title={theme?.name ?? text.otherWords} onClose={() => setShown(undefined)}>
          <div class="flash-card">
            <Emoji picture={shown.picture ?? ""} />
            <p>
              <span lang={language}>{withDeterminer(shown)}</span>
              <SayButton label={common.hearWord} text={withDeterminer(shown)} language={language} />
            </p>
          </div>
        </Dialog>
      )}
    </Sheet>
  );
}
