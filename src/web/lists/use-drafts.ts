import { useState } from "preact/hooks";
import { type Drafts, saveDraft, withDraft } from "../../storage/list-work.js";
import { usePage } from "../context.js";

/** A draft that has gone into the list stays stored until `after` says that the list is. */
export type SetDraft = (field: string, text: string | undefined, after?: Promise<void>) => void;

/** What is being typed, saved at each key so that a reload finds it again. */
export function useDrafts(id: string, saved: Drafts): [Drafts, SetDraft] {
  const { vault } = usePage().services;
  const [drafts, setDrafts] = useState(saved);
  const setDraft: SetDraft = (field, text, after = Promise.resolve()) => {
    setDrafts((before) => withDraft(before, field, text));
    void after.then(() => saveDraft(vault, id, field, text));
  };
  return [drafts, setDraft];
}
