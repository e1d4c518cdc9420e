import type { fr } from "../fr/tablet.js";
import { countEn } from "../grammar.js";

export const en: typeof fr = {
  title: "Class tablet",
  setUpHelp: (count) =>
    `This device will keep ${countEn(count, "first name")}: at the start of a lesson, each student will tap their own.`,
  setUp: "Set this device up",
  ready: (count) =>
    `The device is ready, with ${countEn(count, "first name")}. Now open a lesson's link or QR code on it.`,
  notSetUp: "This device is not set up for any class.",
  forget: "Remove the names",
  confirmForget: (name) =>
    `Remove the names of "${name}" from this device? The results to collect stay on it.`,
  forTeacher: "For the teacher",
  manage: "Manage this tablet",
  resultsTitle: "Results",
  results: (count) => countEn(count, "result"),
  nothingWaiting: "No result to collect.",
  collect: (count) => `Collect ${countEn(count, "result")}`,
  collectAgain: "Show the results already collected",
  handOverHelp:
    'On your own device, open "My lists", then the students\' results, and scan each code. You can also drop the file there.',
  allReceived: "I have them all",
};
