import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { styleText } from "node:util";
import { EXIT } from "../output.js";

type Style = Parameters<typeof styleText>[0];

// A screen of its own, with no cursor, no wrapping to shift the board, and pasted text told from typed.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_LINE = "\x1b[2K";
const CLEAR_BELOW = "\x1b[J";
const ESCAPE_DELAY_MS = 50;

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
  onKey: (key: Key) => void,
): Screen {
  const { stdin, stdout } = process;
  let isOpen = true;

  function refresh(): void {
    if (!isOpen) return;
    const rows = stdout.rows || 24;
    const lines = render(stdout.columns || 80, rows).slice(0, rows);
    stdout.write(
      `${HOME}${lines.map((line) => CLEAR_LINE + line).join("\r\n")}${lines.length < rows ? `\r\n${CLEAR_BELOW}` : ""}`,
    );
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  // Some keyboards send é as e and an accent, which must reach the game as one key.
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_DELAY_MS } as unknown as Interface);
  keys.on("keypress", (_: string, key: Key) => {
    if (key.ctrl && key.name === "c") process.exit(EXIT.interrupted);
    onKey(key);
  });
  stdin.setRawMode(true).setEncoding("utf8");
  stdin.on("data", (chunk: string) => keys.write(chunk.normalize("NFC")));
  stdin.on("end", () => process.exit(0));
  stdout.on("resize", refresh);
  // First, so that whatever else is printed at the exit is seen.
  process.prependListener("exit", close);
  process.on("SIGTERM", () => process.exit(EXIT.terminated));
  process.on("SIGHUP", () => process.exit(EXIT.hungUp));
  stdout.write(ENTER);
  return { refresh, close };
}
