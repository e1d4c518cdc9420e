import { styleText } from "node:util";
import { EXIT } from "../output.js";
import { keyDecoder, type Press } from "./keyboard.js";

type Style = Parameters<typeof styleText>[0];

// A screen of its own, with no cursor, no wrapping to shift the board, and pasted text told from typed.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_LINE = "\x1b[2K";
const CLEAR_BELOW = "\x1b[J";
/** To `process.kill`: this process and those started with it, such as `npm start`. */
const WHOLE_JOB = 0;

export function paint(style: Style, text: string): string {
  return process.env.NO_COLOR ? text : styleText(style, text);
}

/** The whole terminal, taken over. However the program ends, the terminal is given back as it was. */
export interface Screen {
  /** Draws again, as a resize also does. */
  refresh(): void;
  close(): void;
}

export function openScreen(
  render: (columns: number, rows: number) => string[],
  onPress: (press: Press) => void,
): Screen {
  const { stdin, stdout } = process;
  let isOpen = false;

  function refresh(): void {
    if (!isOpen) return;
    const rows = stdout.rows || 24;
    const lines = render(stdout.columns || 80, rows).slice(0, rows);
    stdout.write(
      `${HOME}${lines.map((line) => CLEAR_LINE + line).join("\r\n")}${lines.length < rows ? `\r\n${CLEAR_BELOW}` : ""}`,
    );
  }

  function open(): void {
    stdin.setRawMode(true);
    isOpen = true;
    process.on("SIGTERM", exitOnSignal).on("SIGHUP", exitOnSignal);
    stdout.write(ENTER);
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
    process.off("SIGTERM", exitOnSignal).off("SIGHUP", exitOnSignal);
  }

  /** What the terminal would do by itself on Ctrl-Z, were it not passing on every key. */
  function suspend(): void {
    close();
    // This returns once the shell has resumed the job.
    process.kill(WHOLE_JOB, "SIGTSTP");
    open();
    refresh();
    // The window may have changed size meanwhile, which only the shell was told.
    process.kill(process.pid, "SIGWINCH");
  }

  const decode = keyDecoder((press) => {
    if (press.ctrl && press.name === "c") process.exit(EXIT.interrupted);
    if (press.ctrl && press.name === "z" && process.platform !== "win32") suspend();
    else onPress(press);
  });
  open();
  stdin.setEncoding("utf8").on("data", decode);
  stdin.on("end", () => process.exit(0));
  stdout.on("resize", refresh);
  // First, so that whatever else is printed at the exit is seen.
  process.prependListener("exit", close);
  return { refresh, close };
}

function exitOnSignal(signal: NodeJS.Signals): never {
  process.exit(signal === "SIGHUP" ? EXIT.hungUp : EXIT.terminated);
}
