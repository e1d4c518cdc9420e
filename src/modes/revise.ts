import * as v from "valibot";
import { WORD_LANGUAGES, type WordLanguage } from "../core/language.js";
import type { Help } from "../core/lesson.js";
import { keyboard } from "../core/letters.js";
import type { Rules } from "../core/rules.js";
import type { Entry } from "../core/word.js";
import type { Deal, Mode, Standing } from "../session/mode.js";
import type { Services } from "../session/services.js";
import type { Attempt } from "../storage/attempt.js";
import { loadSchedule, type Revision } from "../storage/revision.js";
import { isPlaying, newRound, type Round } from "../storage/round.js";
import { count, entryFields, entryOf } from "../storage/schemas.js";
import { dayOf } from "../words/days.js";
import type { ReadWordFile } from "../words/files.js";
import { lookUp } from "../words/look-up.js";

/** Revision: the words that are due, each written first, a short sitting at a time. */

const MAX_SITTING = 10;

const HELP: Help = {
  picture: "given",
  clue: "given",
  spokenWord: "asked",
  firstLetter: false,
  nudge: false,
  write: true,
};

/** What a round remembers of its sitting: the words after it, and how those before it went. */
const SITTING = v.object({ left: v.array(v.object(entryFields)), played: count, known: count });

type Sitting = v.InferOutput<typeof SITTING>;

const NO_SITTING: Sitting = { left: [], played: 0, known: 0 };

/** The sitting as it stands, with this round's try counted. */
function sittingOf(round: Round | undefined): Sitting {
  if (!round) return NO_SITTING;
  const { left, played, known } = v.parse(v.fallback(SITTING, NO_SITTING), round.state);
  return { left, played: played + 1, known: known + Number(round.board.writing?.known === true) };
}

function hasPrompt({ clue, picture }: Entry): boolean {
  return Boolean(clue || picture);
}

/** Earlier releases recorded a clue at most. Where the word is ours, in the same sense, we know the rest. */
async function completed(
  read: ReadWordFile,
  language: WordLanguage,
  entries: readonly Entry[],
): Promise<Entry[]> {
  const words = entries.map(({ word }) => word);
  // Offline, a word keeps what its record holds.
  const ours = await lookUp(read, language, words).catch(() => undefined);
  return entries.map((entry) => {
    const our = ours?.get(entry.word);
    const isSameSense = our && (!hasPrompt(entry) || our.clue === entry.clue);
    return isSameSense ? { ...entryOf({ ...our, theme: undefined }), ...entry } : entry;
  });
}

/** The words to revise today, the longest overdue first. One with no clue and no picture cannot be asked. */
export async function dueWords(
  read: ReadWordFile,
  { vault, now }: Pick<Services, "vault" | "now">,
): Promise<Revision[]> {
  const today = dayOf(now());
  const due = (vault ? await loadSchedule(vault) : []).filter((revision) => revision.due <= today);
  const found = new Map<Revision, Entry | undefined>();
  for (const language of WORD_LANGUAGES) {
    const bare = due.filter((revision) => revision.language === language && !hasPrompt(revision.entry));
    const entries = await completed(
      read,
      language,
      bare.map(({ entry }) => entry),
    );
    for (const [index, revision] of bare.entries()) found.set(revision, entries[index]);
  }
  return due
    .map((revision) => ({ ...revision, entry: found.get(revision) ?? revision.entry }))
    .filter(({ entry }) => hasPrompt(entry));
}

/** The next sitting. It keeps to one language, since a picture does not say whether it wants « chat » or « gato ». */
export function nextSitting(due: readonly Revision[], language = due[0]?.language): Revision[] {
  return due.filter((revision) => revision.language === language).slice(0, MAX_SITTING);
}

function standing({ round }: Attempt): Standing {
  if (!round) return { next: "game" };
  const { left, played, known } = sittingOf(round);
  const isOver = left.length === 0 && !isPlaying(round);
  return {
    next: isOver ? "game" : "word",
    isOver,
    sitting: { place: played, total: played + left.length, known },
  };
}

/** With `onlyLanguage`, words in other languages wait. */
export function reviseMode(
  read: ReadWordFile,
  services: Services,
  rules: Rules,
  onlyLanguage?: WordLanguage,
): Mode {
  function roundOf(
    id: string,
    language: WordLanguage,
    { left: [entry, ...left], ...counts }: Sitting,
  ): Round | undefined {
    if (!entry) return undefined;
    const keys = keyboard([entry.word], rules.accents, language);
    return newRound(
      { ...rules, help: HELP },
      { id, mode: "revise", language, entry, keys, state: { ...counts, left } },
    );
  }

  async function deal({ id, last }: Deal): Promise<Round | undefined> {
    const sitting = sittingOf(last);
    if (last && sitting.left.length > 0) return roundOf(id, last.language, sitting);
    const due = nextSitting(await dueWords(read, services), onlyLanguage);
    if (!due[0]) return undefined;
    const { language } = due[0];
    const left = await completed(
      read,
      language,
      due.map(({ entry }) => entry),
    );
    return roundOf(id, language, { ...NO_SITTING, left });
  }

  return {
    slot: "revise",
    deck: "due",
    startsAtOnce: true,
    hidesReview: true,
    translates: true,
    deal,
    help: () => HELP,
    standing,
  };
}
