import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { type Catalog, hasEnoughWords, loadCatalog, sortedByName, themesAt } from "../../words/catalog.js";
import { LEVELS } from "../../words/files.js";
import { ANY_THEME_PICTURE, featuredThemes, LEVEL_PICTURES, TILE_PACK } from "../../words/tiles.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { Emoji } from "../ui/emoji.js";
import { Icon } from "../ui/icon.js";
import { Tiles } from "../ui/tiles.js";
import { useLoaded } from "../ui/use-task.js";

function pictureOf(picture: string): JSX.Element {
  return <Emoji picture={picture} pack={TILE_PACK} />;
}

/** The level and the theme of the classic game, as picture tiles. */
export function WordChoice(): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const language = wordLanguageOf(settings);
  // If this fails, starting a game tries again and says so.
  const [catalog] = useLoaded(() => loadCatalog(readWordFile, language), [language]);
  return (
    <>
      <Tiles
        legend={text.level}
        kind="levels"
        tiles={LEVELS.map((value) => ({
          value,
          label: game.levels[value],
          picture: pictureOf(LEVEL_PICTURES[value]),
        }))}
        value={settings.level}
        onChange={(level) => change({ level })}
      />
      <div class="theme-choice">{catalog && <ThemeChoice catalog={catalog} />}</div>
    </>
  );
}

function ThemeChoice({ catalog }: { catalog: Catalog }): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const [isUnfolded, setUnfolded] = useState(false);
  const { level } = settings;
  const language = wordLanguageOf(settings);
  const offered = sortedByName(themesAt(catalog, level), language);
  // A theme that this level lacks stays in the settings, for the levels that have it.
  const chosen = offered.find(({ id }) => id === settings.theme);
  const shown = isUnfolded ? offered : featuredThemes(catalog, level, chosen?.id);

  /** The button goes, so the focus passes to the tiles that it stood among. */
  function unfold({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.parentElement?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
    setUnfolded(true);
  }

  if (offered.length === 0) return <p class="aside">{text.noThemes}</p>;
  return (
    <>
      <Tiles<string | undefined>
        legend={game.theme}
        kind="themes"
        tiles={[
          { value: undefined, label: text.allThemes, picture: pictureOf(ANY_THEME_PICTURE) },
          ...shown.map(({ id, name, picture }) => ({
            value: id,
            label: <span lang={language}>{name}</span>,
            picture: pictureOf(picture),
          })),
        ]}
        value={chosen?.id}
        onChange={(theme) => change({ theme })}
      >
        {shown.length < offered.length && (
          <button type="button" class="tile more" onClick={unfold}>
            <Icon name="more" />
            <span>{text.moreThemes(offered.length - shown.length)}</span>
          </button>
        )}
      </Tiles>
      {chosen && !hasEnoughWords(chosen, level) && <p class="aside">{text.widenedTheme}</p>}
    </>
  );
}
