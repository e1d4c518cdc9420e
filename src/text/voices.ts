import type { Translations } from "./grammar.js";

const fr = {
  voice: "Voix",
  automatic: (name: string): string => `Automatique : ${name}`,
  none: "Aucune",
  online: (name: string): string => `${name} (en ligne)`,
  listen: "Essayer la voix",
  useOnline: "Utiliser cette voix",
  onlineWarning:
    "Cette voix n'est pas sur l'appareil : les mots et les indices qu'elle lit sont envoyés au serveur de son éditeur.",
};

const en: typeof fr = {
  voice: "Voice",
  automatic: (name) => `Automatic: ${name}`,
  none: "None",
  online: (name) => `${name} (online)`,
  listen: "Try the voice",
  useOnline: "Use this voice",
  onlineWarning:
    "This voice is not on the device: the words and clues that it reads are sent to its maker's server.",
};

export const VOICES_TEXT: Translations<typeof fr> = { fr, en };
