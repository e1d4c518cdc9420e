import type { fr } from "../fr/voices.js";

export const en: typeof fr = {
  voice: "Voice",
  automatic: (name) => `Automatic: ${name}`,
  none: "None",
  online: (name) => `${name} (online)`,
  listen: "Try the voice",
  useOnline: "Use this voice",
  onlineWarning:
    "This voice is not on the device: the words and clues that it reads are sent to its maker's server.",
};
