import type { fr } from "../fr/platform.js";

export const en: typeof fr = {
  setUp:
    'In the Moodle activity\'s settings, set "Attempts grading" to "First attempt", and disable preview mode, which shows the words in advance.',
  recorded: (score) => `Your grade, ${score} out of 100, is recorded on the platform.`,
  sending: "Sending the grade…",
  failed: "The platform does not have your grade yet. Keep this page open: Pendu is trying again.",
  unavailable: "The grade cannot be recorded on the platform. You can still play.",
  unmarked: "The platform opened this lesson as a preview or a review: this game is not graded.",
  practice: "You are playing again for practice: the grade no longer changes.",
};
