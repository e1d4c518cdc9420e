/** `npm run bench` runs every part; `npm run bench -- terminal page` runs those. */
import { benchExercise } from "./exercise.js";
import { benchLists } from "./lists.js";
import { benchPage } from "./page.js";
import { benchRegister } from "./register.js";
import { benchSounds } from "./sounds.js";
import { benchStrategy } from "./strategy.js";
import { benchTerminal } from "./terminal.js";

const PARTS = {
  terminal: benchTerminal,
  page: benchPage,
  lists: benchLists,
  register: benchRegister,
  sounds: benchSounds,
  exercise: benchExercise,
  strategy: benchStrategy,
};

const wanted = process.argv.slice(2);
for (const [name, bench] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await bench();
}
