/** What a lesson's file was told when it was written. Empty in the game's own page. */
export function metaOf(name: "pendu-lesson" | "pendu-home" | "pendu-scorm"): string {
  return decodeURIComponent(document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? "");
}

/**
 * The page on which the teacher keeps the lesson, to which results lead. Nothing when that is a file:
 * its path would open nowhere else, and tells the name of the teacher's account.
 */
export function homeAddress(): string | undefined {
  const address = metaOf("pendu-lesson") ? metaOf("pendu-home") : location.origin + location.pathname;
  return /^https?:/.test(address) ? address : undefined;
}
