import type { fr } from "../fr/results.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  title: "Students' results",
  ask: "Ask for the students' results",
  askHelp: "Each student gives their first name, then hands in a link, a QR code or a file.",
  see: "See the results",
  paste: "Paste the students' links here, or a whole thread of messages",
  add: "Add",
  chooseFiles: "Files or photos",
  scan: "Scan the codes",
  nothingFound: "There is no student's result in that. Nothing has changed.",
  tooMuch: "That is too much text to be students' results. Nothing has changed.",
  added: (count, names) => `${countEn(count, "result")} added: ${names}.`,
  repeated: (count) => `${countEn(count, "result was", "results were")} already here.`,
  replaced: (count, names) => `${countEn(count, "unfinished result")} brought up to date: ${names}.`,
  noCode: (files) =>
    `No result's code could be read in: ${files}. Take the photo again from the front, with one code, sharp and whole.`,
  scanHelp: "Show the camera each tablet's code, one after another.",
  camera: "What the camera sees",
  noCamera:
    "The camera does not open: there is none, it was refused, or this page is not on https. You can read a photo of the code.",
  otherCode: "This is not the code of a result.",
  code: (place, total) => `Code ${place} of ${total}.`,
  codesLeft: (places) => `Codes of this tablet still to read: ${places}.`,
  runRead: "All the codes of this tablet have been read.",
  readPhoto: "Read a photo",
  done: "Done",
  elsewhere: "This lesson was not prepared in this browser",
  elsewhereWho: (title, names) => `"${title}": ${names}.`,
  elsewhereHelp:
    'Are your lists in the file pendu.html, or on another device? Copy this result, open "My lists" there and paste it. You can also drop its file there.',
  copy: "Copy this result",
  link: "Link to the result",
  saveFile: "Save the file",
  keepHere: "Keep it here instead",
  unreadable: {
    damaged: (count) =>
      `${countEn(count, "result is", "results are")} cut or damaged. Ask again for the whole link, or for the file.`,
    newer: (count) =>
      `${countEn(count, "result comes", "results come")} from a newer version of Pendu: reload the page, or download pendu.html again.`,
    "too-large": (count) => `${countEn(count, "result is", "results are")} too long to open.`,
  },
  notSaved:
    "This browser could not save these results. Keep the links or the files, and do not erase them from the tablets.",
  none: "No results yet. Hand out the lesson, then add here what your students send back.",
  lessons: "By lesson",
  older: "Show older lessons",
  count: (count) => countEn(count, "result"),
  removed: (count) => `${countEn(count, "result")} deleted.`,
  caution: "Names stay in this browser. A result can be forged: it suits practice, not an exam.",
};
