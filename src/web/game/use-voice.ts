import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../session/session.js";
import type { RoundView } from "../../session/view.js";
import { withDeterminer } from "../../words/determiner.js";
import { usePage } from "../context.js";
import { hush, say } from "../platform/voice.js";

/** Says the word of a game in progress, if that is on offer. */
export async function sayHiddenWord(session: Session): Promise<void> {
  const word = await session.hearWord();
  if (word && session.view) say(word, session.view.language);
}

/** All that is said unasked: a lesson's dictated word and, for a player who wants them, clues and answers. */
export function useVoice(session: Session, view: RoundView | undefined, hasListened: boolean): void {
  const { speaks } = usePage().settings;
  const isDictated = view?.offers.spokenWord === "given";
  const text = view?.entry ? withDeterminer(view.entry) : view?.hint?.clue;
  const seenInPlay = useRef<string | undefined>(undefined);
  if (view?.status === "playing") seenInPlay.current = view.id;

  useEffect(() => {
    // A game that ended before this screen opened is old news, and another tab's is said there.
    const isNews = view && view.id === seenInPlay.current && !document.hidden;
    if (speaks && text && isNews && !(isDictated && !view.clueAsked)) say(text, view.language);
  }, [view?.id, text]);

  useEffect(() => {
    // The first word of a dictation is said by the tap that opens it.
    if (isDictated && hasListened && !document.hidden) void sayHiddenWord(session);
    return hush;
  }, [view?.id]);
}
