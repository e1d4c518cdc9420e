import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../core/word.js";
import { type Cells, cellsOf, changeRow, offerFor, retypeRow, rowKey } from "../../lists/edit.js";
import type { ListEntry } from "../../lists/entries.js";
import type { Drafts } from "../../storage/list-work.js";
import { GAME_TEXT } from "../../text/game.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { Emoji } from "../ui/emoji.js";
import { Problem } from "../ui/fields.js";
import { Icon, IconButton } from "../ui/icon.js";
import { GrowingField } from "./growing-field.js";
import { OfferDialog } from "./offers.js";
import { SwapButton } from "./swap-button.js";
import type { SetDraft } from "./use-drafts.js";
import type { OpenList } from "./use-list.js";

const CELLS = ["word", "clue", "group"] as const;

interface RowProps {
  readonly number: number;
  readonly entry: ListEntry;
  /** Our own entry for this word, if we know it. */
  readonly ours: Entry | undefined;
  readonly showsGroup: boolean;
  readonly open: OpenList;
  readonly drafts: Drafts;
  readonly setDraft: SetDraft;
  readonly onRemove: () => void;
}

/** What is typed in a row is a draft until the field is left. It stays, with the reason, while it is refused. */
export function WordRow(props: RowProps): JSX.Element {
  const { number, entry, ours, open, drafts, setDraft } = props;
  const text = useText(TEACHER_TEXT);
  const game = useText(GAME_TEXT);
  const [refusal, setRefusal] = useState<{ key: string; reason: string } | undefined>(undefined);
  const [isOffering, setOffering] = useState(false);
  const key = rowKey(entry);
  const fieldOf = (cell: keyof Cells): string => `${cell}\n${key}`;
  const drafted = CELLS.filter((cell) => drafts[fieldOf(cell)] !== undefined);
  const typed: Partial<Cells> = Object.fromEntries(drafted.map((cell) => [cell, drafts[fieldOf(cell)]]));
  const cells = { ...cellsOf(entry), ...typed };
  const problem = refusal?.key === key && drafted.length > 0 ? refusal.reason : undefined;

  function commit(): void {
    if (drafted.length === 0) return;
    const { entries, language } = open.current();
    const tried = retypeRow(entries, key, typed, language, ours);
    if (!tried.ok) {
      const reason =
        tried.problem === "duplicate" ? text.duplicate : game.badWord(game.wordProblem[tried.problem]);
      setRefusal({ key, reason });
      return;
    }
    setRefusal(undefined);
    const saving = open.changeEntries((latest) => {
      const retyped = retypeRow(latest, key, typed, language, ours);
      return retyped.ok ? retyped.value : latest;
    });
    for (const cell of drafted) setDraft(fieldOf(cell), undefined, saving);
  }

  // A draft that a reload interrupted.
  useEffect(commit, []);

  /** The refusal goes now. If it went on leaving the field, the rows below would move from under a click. */
  function type(cell: keyof Cells, value: string): void {
    setRefusal(undefined);
    setDraft(fieldOf(cell), value);
  }

  function set(changes: Partial<ListEntry>): void {
    open.changeEntries((entries) => changeRow(entries, key, (latest) => ({ ...latest, ...changes })));
  }

  function remove(): void {
    for (const cell of drafted) setDraft(fieldOf(cell), undefined);
    props.onRemove();
  }

  const field = (cell: keyof Cells): JSX.Element => (
    <GrowingField
      class={`cell-${cell}`}
      label={`${text[cell]} ${number}`}
      placeholder={text[cell]}
      value={cells[cell]}
      isInvalid={cell === "word" && problem !== undefined}
      onInput={(value) => type(cell, value)}
      onEnter={commit}
      onBlur={commit}
    />
  );
  const hasOffer = offerFor(entry, ours, "picture") || (!entry.clue && offerFor(entry, ours, "clue"));
  return (
    <li class={entry.unticked ? "unticked" : undefined}>
      <input
        type="checkbox"
        aria-label={text.tick(cellsOf(entry).word)}
        checked={!entry.unticked}
        onChange={(event) => set({ unticked: event.currentTarget.checked ? undefined : true })}
      />
      {field("word")}
      {field("clue")}
      {props.showsGroup && field("group")}
      <button
        type="button"
        class={`button square cell-picture ${entry.picture || !hasOffer ? "quiet" : "offered"}`}
        aria-label={text.pictureOf(entry.word)}
        title={text.pictureOf(entry.word)}
        onClick={() => setOffering(true)}
      >
        {entry.picture ? <Emoji picture={entry.picture} /> : <Icon name="picture" />}
      </button>
      <SwapButton entry={entry} open={open} />
      <IconButton icon="remove" label={`${text.remove}, ${entry.word}`} onClick={remove} />
      <Problem>{problem}</Problem>
      {isOffering && (
        <OfferDialog entry={entry} ours={ours} onChange={set} onClose={() => setOffering(false)} />
      )}
    </li>
  );
}
