/** Why an entry may be no word to guess. It is not played until someone confirms it. */
export const DOUBTS = ["sentence", "label", "markup", "several", "letters", "garbled", "clue"] as const;

export type Doubt = (typeof DOUBTS)[number];
