import { useState } from "preact/hooks";
import { type Drafts, saveDraft, withDraft } from "../../storage/list-work.js";
import { usePage } from "../context.js";

export type SetDraft = (field: string, text: string | undefined) => void;

/** What is being typed, saved at each key so that a reload finds it again. */
export function useDrafts(id: string, saved: Drafts): [Drafts, SetDraft] {
  const { vault } = usePage().services;
  const [drafts, setDrafts] = useState(saved);
  const setDraft: SetDraft = (field, text) => {
    setDrafts((before) => withDraft(before, field, text));
    void saveDraft(vault, id, field, text);
  };
  return [drafts, setDraft];
}
