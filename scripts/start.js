// `npm start`: the set-up, then the game in this same process, so that it keeps the terminal and its signals.
import "./set-up.js";

// npm moves to the project's root, but a path given to --list is relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli/pendu.cjs", import.meta.url).href);
