import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withArticle } from "../../core/word.js";
import { repeatsAny } from "../../lists/duplicates.js";
import type { ListEntry } from "../../lists/entries.js";
import { parseEntry } from "../../lists/entry.js";
import { GAME_TEXT } from "../../text/game.js";
import { TEACHER_TEXT } from "../../text/page-lists.js";
import { useText } from "../context.js";
import { Form, Problem, TextField } from "../ui/fields.js";
import { useRows } from "./use-rows.js";

interface TableProps {
  readonly entries: readonly ListEntry[];
  /** Only this group's rows show. */
  readonly group?: string;
  readonly onChange: (entries: readonly ListEntry[]) => void;
}

export function WordTable({ entries, group, onChange }: TableProps): JSX.Element {
  const text = useText(TEACHER_TEXT);
  const game = useText(GAME_TEXT);
  const isVisible = (entry: ListEntry): boolean => group === undefined || entry.group === group;
  const indices = useMemo(
    () => [...entries.keys()].filter((index) => isVisible(entries[index] as ListEntry)),
    [entries, group],
  );
  const [shown, more] = useRows(indices);
  const [newWord, setNewWord] = useState("");
  const [problem, setProblem] = useState("");

  /** Puts a row's text at `index`, which may be just past the end, or says why it cannot. */
  function put(index: number, wordText: string, clueText: string): string {
    const parsed = parseEntry(wordText, clueText);
    if (!parsed.ok) return game.badWord(game.wordProblem[parsed.problem]);
    const entry = {
      ...parsed.value,
      group: entries[index]?.group ?? group,
      unticked: entries[index]?.unticked,
    };
    const edited = [...entries.slice(0, index), entry, ...entries.slice(index + 1)];
    if (
      repeatsAny(
        entries.filter((_, at) => at !== index),
        entry,
      )
    )
      return text.duplicate;
    onChange(edited);
    return "";
  }

  function add(): void {
    const refusal = put(entries.length, newWord, "");
    setProblem(refusal);
    if (!refusal) setNewWord("");
  }

  function tick(isTicked: boolean, isConcerned: (entry: ListEntry, index: number) => boolean): void {
    onChange(
      entries.map((entry, index) =>
        isConcerned(entry, index) ? { ...entry, unticked: isTicked ? undefined : true } : entry,
      ),
    );
  }

  return (
    <>
      <table class="word-table">
        <thead>
          <tr>
            <td>
              <input
                type="checkbox"
                aria-label={text.tickAll}
                checked={indices.every((index) => !entries[index]?.unticked)}
                onChange={(event) => tick(event.currentTarget.checked, isVisible)}
              />
            </td>
            <th scope="col">{text.word}</th>
            <th scope="col">{text.clue}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((index, row) => (
            <Row
              key={index}
              number={row + 1}
              entry={entries[index] as ListEntry}
              onTick={(isTicked) => tick(isTicked, (_, at) => at === index)}
              onEdit={(word, clue) => put(index, word, clue)}
            />
          ))}
        </tbody>
      </table>
      {more}
      <Form class="guess" submit={text.add} onSubmit={add}>
        <TextField label={text.newWord} isLabelHidden value={newWord} onInput={setNewWord} />
      </Form>
      <Problem>{problem}</Problem>
    </>
  );
}

interface RowProps {
  readonly number: number;
  readonly entry: ListEntry;
  readonly onTick: (isTicked: boolean) => void;
  /** Gives the reason for a refusal, or an empty text. */
  readonly onEdit: (word: string, clue: string) => string;
}

function Row({ number, entry, onTick, onEdit }: RowProps): JSX.Element {
  const text = useText(TEACHER_TEXT);
  // What is being typed. It stays, with the reason, for as long as it is refused.
  const [draft, setDraft] = useState<{ word: string; clue: string; problem?: string } | undefined>(undefined);
  const cells = draft ?? { word: withArticle(entry.article, entry.word), clue: entry.clue ?? "" };

  function field(name: "word" | "clue", label: string): JSX.Element {
    const commit = (value: string): void => {
      const next = { ...cells, [name]: value };
      const problem = onEdit(next.word, next.clue);
      setDraft(problem ? { ...next, problem } : undefined);
    };
    return (
      <input
        type="text"
        aria-label={label}
        aria-invalid={name === "word" && Boolean(draft?.problem)}
        value={cells[name]}
        onInput={(event) => setDraft({ ...cells, [name]: event.currentTarget.value, problem: undefined })}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    );
  }

  return (
    <tr class={entry.unticked ? "unticked" : undefined}>
      <td>
        <input
          type="checkbox"
          aria-label={text.tick(entry.word)}
          checked={!entry.unticked}
          onChange={(event) => onTick(event.currentTarget.checked)}
        />
      </td>
      <td>
        {field("word", text.wordOfRow(number))}
        <Problem>{draft?.problem}</Problem>
      </td>
      <td>{field("clue", text.clueOfRow(number))}</td>
    </tr>
  );
}
