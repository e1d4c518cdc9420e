import type { Aid, Offer, Preset } from "../../core/lesson.js";
import { countFr } from "../grammar.js";

/** What the page says to a teacher who prepares a lesson, sets its help and plays it in teams. */
export const fr = {
  fromOurWords: "Choisir parmi les mots du jeu",
  fromOurWordsAbout: "Par niveau, par thème ou par son étudié, avec indices et images.",
  anyLevel: "Tous les niveaux",
  howMany: "Nombre de mots",
  letters: "Lettres étudiées",
  lettersExample: "Exemple : sh",
  anyLength: "Toutes",
  letterCount: (count: number): string => countFr(count, "lettre"),
  pictured: "Seulement des mots illustrés",
  drawn: (count: number, total: number): string =>
    `${countFr(count, "mot")} parmi ${countFr(total, "possible")}`,
  onlySoMany: (count: number): string =>
    `${countFr(count, "mot correspond", "mots correspondent")} à ces choix.`,
  noMatch: "Aucun mot ne correspond : élargissez le niveau, le thème ou les lettres.",
  drawAgain: "Autres mots",
  withLetters: (title: string, letters: string): string => `${title} avec « ${letters} »`,
  anyWords: "Mots",
  swap: (word: string): string => `Remplacer « ${word} » par un autre mot`,
  swapped: (word: string): string => `Nouveau mot : ${word}.`,
  noOtherWord: "Il ne reste aucun autre mot de ce genre.",
  help: "Aides",
  purpose: "But de la leçon",
  presets: {
    discover: { name: "Découvrir", about: "L'image, l'indice et la première lettre sont donnés." },
    practise: { name: "S'entraîner", about: "L'élève demande l'image et l'indice au besoin." },
    dictation: { name: "Dictée", about: "Le mot est dit à voix haute, et l'élève l'écrit." },
  } satisfies Record<Preset, { name: string; about: string }>,
  helpDetails: "Régler chaque aide",
  aids: { picture: "Image", clue: "Indice", spokenWord: "Mot dit à voix haute" } satisfies Record<
    Aid,
    string
  >,
  offers: { given: "Dès le début", asked: "Sur demande", never: "Jamais" } satisfies Record<Offer, string>,
  firstLetter: "Première lettre donnée",
  nudge: "Bouton « Coup de pouce », qui souffle une lettre",
  write: "L'élève écrit d'abord le mot en entier",
  writeHelp: "Bien écrit, le mot est su. Sinon l'élève perd une vie et le cherche lettre à lettre.",
  article: "L'élève écrit aussi l'article",
  noArticle: (count: number): string =>
    `${countFr(count, "mot n'a", "mots n'ont")} pas d'article à demander.`,
  noPrompt: (count: number): string =>
    `Attention : pour ${countFr(count, "mot")}, rien ne dit à l'élève quoi écrire. Ajoutez un indice, une image ou la voix.`,
  voiceHelp: "Sur un appareil sans voix, l'image et l'indice remplacent le mot dit.",
  noStandIn: (count: number): string =>
    `Attention : ${countFr(count, "mot n'a", "mots n'ont")} ni image ni indice.`,
  inClass: "En classe",
  handOut: "À distribuer",
  forClass: "Pour la classe",
  noClass: "Aucune",
  unclear: (title: string): string =>
    `Plusieurs mots ont changé depuis que « ${title} » a été jouée ou distribuée. Est-ce la même leçon ?`,
  newLesson: "Non, c'est une nouvelle leçon",
  correction: "Oui, je la corrige",
  unclearHelp:
    "Une nouvelle leçon a ses propres résultats. Une leçon corrigée garde les siens, et chaque élève reprend où il en était.",
  inTeams: "En équipes",
  teamRules:
    "Une bonne lettre garde la main, une erreur la passe. L'équipe qui termine le mot marque un point.",
  teamCount: "Nombre d'équipes",
  teamName: (number: number): string => `Équipe ${number}`,
  colours: ["Bleus", "Rouges", "Verts", "Jaunes", "Violets", "Orange"],
  matchUnderWay: (place: number, total: number): string => `Une partie en est au mot ${place} sur ${total}.`,
  matchOver: "La dernière partie est terminée.",
  sameName: (name: string): string => `Deux équipes s'appellent « ${name} » : changez l'un des noms.`,
  newMatch: "Nouvelle partie",
  confirmNewMatch: "Commencer une nouvelle partie ? Les scores en cours seront effacés.",
  scores: "Scores",
  points: (score: number): string => countFr(score, "point"),
  turn: (name: string): string => `À vous : ${name}`,
  point: (name: string): string => `Un point pour : ${name}`,
  yourTurn: "À vous !",
  plusOne: "+ 1 point",
  undo: "Annuler le coup",
  seePodium: "Voir le podium",
  podium: "Podium",
  rank: (rank: number): string => (rank === 1 ? "1re place" : `${rank}e place`),
};
