import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { List } from "../../classroom/list.js";
import { type Entry, isPicture } from "../../core/word.js";
import { acceptOffers, offerFor, type Supplied, withdrawOffers } from "../../lists/edit.js";
import type { ListEntry } from "../../lists/entries.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { lookUp } from "../../words/look-up.js";
import { usePage, useText } from "../context.js";
import { readWordFile } from "../platform/files.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Emoji } from "../ui/emoji.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import type { OpenList } from "./use-list.js";

type Known = ReadonlyMap<string, Entry>;

const OFFERS: readonly Supplied[] = ["picture", "clue"];

/** Our entries for the words of a list. Offline and without them, the editor simply offers nothing. */
export function useKnownWords({ entries, language }: List): Known {
  const [known, setKnown] = useState<Known>(new Map());
  const words = useMemo(() => entries.map(({ word }) => word).join("\n"), [entries]);
  useEffect(() => {
    let isCurrent = true;
    lookUp(readWordFile, language, words.split("\n")).then(
      (found) => isCurrent && setKnown(found),
      console.warn,
    );
    return () => {
      isCurrent = false;
    };
  }, [words, language]);
  return known;
}

/** Our pictures and our clues, for the whole list at a stroke, and the way back. */
export function OfferButtons({ open, known }: { open: OpenList; known: Known }): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const { announce } = usePage();
  const { entries } = open.list;

  function button(offer: Supplied): JSX.Element | null {
    const countChanged = (changed: readonly ListEntry[]): number =>
      changed.filter((entry, place) => entry !== entries[place]).length;
    const missing = countChanged(acceptOffers(entries, known, offer));
    if (missing === 0 && countChanged(withdrawOffers(entries, known, offer)) === 0) return null;
    const act = missing > 0 ? acceptOffers : withdrawOffers;
    return (
      <Button
        key={offer}
        kind="small"
        onClick={() =>
          open
            .save((latest) => ({ entries: act(latest.entries, known, offer) }))
            .then(() => announce(text.done))
        }
      >
        {missing > 0 ? text.accept[offer](missing) : text.withdraw[offer]}
      </Button>
    );
  }

  return <>{useMemo(() => OFFERS.map(button), [entries, known, text])}</>;
}

interface OfferDialogProps {
  readonly entry: ListEntry;
  readonly ours: Entry | undefined;
  readonly onChange: (changes: Partial<ListEntry>) => void;
  readonly onClose: () => void;
}

/** One word's picture, to be chosen or removed, and our clue for it. */
export function OfferDialog({ entry, ours, onChange, onClose }: OfferDialogProps): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const [picture, clue] = OFFERS.map((offer) => offerFor(entry, ours, offer));

  function choose(chosen: string | undefined): void {
    onChange({ picture: chosen });
    onClose();
  }

  function takeTyped(): void {
    const emoji = typed.trim();
    setRefused(!isPicture(emoji));
    if (isPicture(emoji)) choose(emoji);
  }

  return (
    <Dialog title={text.pictureOf(entry.word)} onClose={onClose}>
      {entry.picture && (
        <div class="row offer">
          <Emoji picture={entry.picture} />
          <Button onClick={() => choose(undefined)}>{text.removePicture}</Button>
        </div>
      )}
      {picture && picture !== entry.picture && (
        <div class="row offer">
          <Emoji picture={picture} />
          <Button onClick={() => choose(picture)}>{text.takePicture}</Button>
        </div>
      )}
      {clue && (
        <div class="row offer">
          <p>{clue}</p>
          <Button onClick={() => onChange({ clue: clue === entry.clue ? undefined : clue })}>
            {clue === entry.clue ? text.removeClue : text.takeClue}
          </Button>
        </div>
      )}
      <Form class="guess" submit={text.choose} onSubmit={takeTyped}>
        <TextField label={text.ownEmoji} isLabelHidden value={typed} onInput={setTyped} />
      </Form>
      <Problem>{isRefused && text.notAnEmoji}</Problem>
    </Dialog>
  );
}
