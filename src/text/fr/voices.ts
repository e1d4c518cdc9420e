export const fr = {
  voice: "Voix",
  automatic: (name: string): string => `Automatique : ${name}`,
  none: "Aucune",
  online: (name: string): string => `${name} (en ligne)`,
  listen: "Essayer la voix",
  useOnline: "Utiliser cette voix",
  onlineWarning:
    "Cette voix n'est pas sur l'appareil : les mots et les indices qu'elle lit sont envoyés au serveur de son éditeur.",
};
