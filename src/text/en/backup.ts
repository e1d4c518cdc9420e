import type { fr } from "../fr/backup.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  title: "Backup",
  mayBeErased: "Everything stays in this browser, which may erase it. Keep a copy.",
  holdsNames: "If you have students, the backup holds their names and results: do not share it.",
  export: "Export a backup",
  exported: "Backup downloaded.",
  exportProblem: {
    unreadable:
      "Nothing was exported: the browser will not let everything be read. Allow cookies for this page, or restart it.",
    newer: "Nothing was exported: some data comes from a newer version of Pendu. Export it from that one.",
    "too-large": "Nothing was exported: past 200 MB, a backup could not be read again.",
  },
  keepFile: "Back up automatically",
  fileName: (day) => `pendu-since-${day}.json`,
  file: {
    updating: (name) => `Backing up to "${name}"…`,
    current: (name) => `The backup "${name}" is up to date, and will stay so by itself.`,
    paused: (name) => `The browser needs your permission to keep "${name}" up to date.`,
    failed: (name) => `The backup "${name}" could not be updated.`,
    spared: (name) =>
      `"${name}" may hold data that is missing here, so Pendu no longer writes to it. Restore that backup, then choose another file.`,
  },
  resume: "Resume the backup",
  otherFile: "Choose another file",
  stop: "Stop updating it",
  import: "Restore a backup",
  elsewhere: "Did you already have lists?",
  comeBack: "They are still in the browser where you made them. Export a backup there, then restore it here.",
  moved:
    "If you moved or renamed this file, or downloaded it again, Firefox keeps them at the old place: put the file back there, under the same name (pendu.html), and they will return.",
  parts: {
    lists: (count) => countEn(count, "list"),
    classes: (count) => countEn(count, "class", "classes"),
    results: (count) => countEn(count, "result"),
    outbox: (count) => countEn(count, "result to hand in", "results to hand in"),
    settings: (count) => countEn(count, "setting"),
    history: (count) => countEn(count, "game"),
  },
  taken: (parts) => `Pendu restored ${parts}.`,
  nothingNew: "This backup has nothing new.",
  left: (parts) => `Already on this device: ${parts}.`,
  settingsLeft: (count) => `${countEn(count, "setting keeps", "settings keep")} the value chosen here.`,
  keptTwice: (titles) => `Both versions are kept of: ${titles}.`,
  importProblem: {
    damaged: "This file is not a Pendu backup, or it is damaged. Nothing has changed.",
    newer: "This file comes from a newer version of Pendu. Nothing has changed.",
    "too-large": "This file is too large to be a Pendu backup. Nothing has changed.",
    "cannot-read":
      "Not everything was restored, as some of this device's data cannot be read. Keep this file.",
    "cannot-save": "Not everything could be saved: there is no room, or writing is refused. Keep this file.",
  },
  erase: "Erase everything",
  confirmErase:
    "Erase all games, lists, classes, students' results and settings for good? Your backup files stay.",
  erased: "Everything has been erased.",
  notErased: "Nothing was erased.",
  cannotErase: "Some data may remain: access to where Pendu keeps it is refused.",
};
