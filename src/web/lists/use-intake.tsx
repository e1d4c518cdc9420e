import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { WordLanguage } from "../../core/language.js";
import type { Lesson } from "../../core/lesson.js";
import type { Choices } from "../../lists/choices.js";
import { MAX_FILE_BYTES } from "../../lists/limits.js";
import type { Reading } from "../../lists/understand.js";
import { lessonLinkIn, pageKind } from "../../share/html.js";
import { parseLink } from "../../share/link.js";
import { LINK_TEXT } from "../../text/links.js";
import { LIST_TEXT } from "../../text/lists.js";
import { READING_TEXT } from "../../text/page-reading.js";
import { usePage, useText } from "../context.js";
import { useDroppedFiles } from "../platform/dropped-files.js";
import { divertResults } from "../results/intake.js";
import { Problem } from "../ui/fields.js";
import { ReadingQuestion } from "./question.js";
import { read, type Understood } from "./reader.js";
import { SkippedRows } from "./skipped-rows.js";

/** Words to read, or a lesson that this page made: its link or its HTML file. */
export type Taken = { readonly fileName?: string } & (
  | { readonly understood: Understood; readonly lesson?: undefined }
  | { readonly lesson: Lesson; readonly understood?: undefined }
);

interface State {
  readonly isBusy?: boolean;
  readonly problem?: string;
  /** Of a file that gave no word. */
  readonly reading?: Reading;
  readonly asked?: Understood;
  readonly fileName?: string;
}

/** A lesson's file has its link at the top, and no link is longer than this. */
const MAX_LINK_BYTES = 2_000_000;
const BACKUP = /^\s*\{\s*"version":\s*\d+,\s*"format":\s*"pendu-backup"/;

/**
 * Reads what is pasted, chosen or dropped, and asks where it can be read in two ways.
 * Gives the function that takes it, and what to show meanwhile.
 */
export function useIntake(
  language: WordLanguage,
  onTaken: (taken: Taken) => Promise<void> | void,
  /** Called when what was pasted turns out to be pupils' results, whose names must not linger in a draft. */
  onResults?: () => void,
): [take: (input: File | string) => void, status: JSX.Element] {
  const { vault } = usePage().services;
  const text = useText(READING_TEXT);
  const lists = useText(LIST_TEXT);
  const links = useText(LINK_TEXT);
  const [state, setState] = useState<State>({});
  const isBusy = useRef(false);

  /** A second tap must not make a second list. */
  async function work(step: () => Promise<State>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setState({ isBusy: true });
    setState(await step().catch(() => ({ problem: text.unreadable })));
    isBusy.current = false;
  }

  async function open(given: File | string, others: readonly File[]): Promise<State> {
    if (typeof given !== "string" && given.size > MAX_FILE_BYTES)
      return { problem: lists.fileProblem["too-large"] };
    const start = typeof given === "string" ? given : await given.slice(0, MAX_LINK_BYTES).text();
    // The script in a lesson's file spells the mark of a result, without being one.
    if (!pageKind(start) && (await divertResults(vault, [given, ...others]))) {
      if (typeof given === "string") onResults?.();
      return {};
    }
    if (others.length > 0) return { problem: text.oneFile };
    if (BACKUP.test(start)) return { problem: text.isBackup };
    const fileName = typeof given === "string" ? undefined : given.name.replace(/\.\w+$/, "");
    const link = lessonLinkIn(start);
    if (link) {
      const lesson = parseLink(link);
      if (!lesson.ok) return { problem: links.problem[lesson.problem] };
      await onTaken({ lesson: lesson.value, fileName });
      return {};
    }
    const input = typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer());
    return settle(input, { language }, fileName);
  }

  async function settle(input: Understood["input"], choices: Choices, fileName?: string): Promise<State> {
    const result = await read(input, choices);
    if (!result.ok) return { problem: lists.fileProblem[result.problem] };
    const understood = result.value;
    const { entries, reading } = understood;
    if (understood.alternatives.length > 0) return { asked: understood, fileName };
    if (entries.length === 0) return { problem: lists.noWord, reading };
    await onTaken({ understood, fileName });
    return {};
  }

  const take = (given: File | string, ...others: File[]): void => void work(() => open(given, others));
  useDroppedFiles((files) => take(...files));
  const { asked, fileName } = state;
  const status = (
    <>
      {state.isBusy && <p class="aside">{text.reading}</p>}
      <Problem>{state.problem}</Problem>
      {state.reading && <SkippedRows reading={state.reading} />}
      {asked && (
        <ReadingQuestion
          understood={asked}
          onAnswer={(choices) => work(() => settle(asked.input, choices, fileName))}
          onClose={() => setState({})}
        />
      )}
    </>
  );
  return [take, status];
}
