import { isLocal } from "../../share/address.js";
import type { Settings } from "../../storage/settings.js";

/** What a file was told when it was written. Empty in the hosted page. */
export function metaOf(name: "pendu-lesson" | "pendu-home" | "pendu-scorm"): string {
  return decodeURIComponent(document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? "");
}

/**
 * The page that links and QR codes lead to: this one, unless it opens only on this computer and knows of a hosted one.
 * Never a file: its path would open nowhere else, and tells the name of the teacher's account.
 */
export function homeAddress({ address }: Pick<Settings, "address"> = {}): string | undefined {
  const here = location.origin + location.pathname;
  const written = metaOf("pendu-home");
  const candidates = metaOf("pendu-lesson")
    ? [written]
    : isLocal(location.href)
      ? [address, written, here]
      : [here];
  return candidates.find((candidate) => /^https?:\/\//.test(candidate ?? ""));
}
