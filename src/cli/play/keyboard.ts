import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";

/** A key, or a whole paste as one key named "paste" whose `sequence` is the text. */
export interface Press extends Key {
  /** When it came, which may be well before its turn. */
  readonly at: number;
}

const ESCAPE_DELAY_MS = 50;

/** Some terminals do not mark a paste, but nobody types two lines in one instant. */
const SEVERAL_LINES = /^\P{Cc}{2}[\P{Cc}\t]*[\r\n]+\P{Cc}{2}[\P{Cc}\t\r\n]*$/u;

/** Turns what the terminal sends into presses. Ctrl-C gets through even in a paste that never ends. */
export function keyDecoder(onPress: (press: Press) => void): (chunk: string) => void {
  const emit = (key: Key): void => onPress({ ...key, at: performance.now() });
  let pasted: string | undefined;
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_DELAY_MS } as unknown as Interface);
  keys.on("keypress", (_: string, key: Key) => {
    if (key.name === "paste-start") pasted = "";
    else if (pasted === undefined || (key.ctrl && key.name === "c")) emit(key);
    else if (key.name !== "paste-end") pasted += key.sequence;
    else {
      emit({ name: "paste", sequence: pasted });
      pasted = undefined;
    }
  });
  return (chunk) => {
    // Some keyboards send é as e and an accent, which must reach the game as one key.
    const text = chunk.normalize("NFC");
    if (pasted === undefined && SEVERAL_LINES.test(text)) emit({ name: "paste", sequence: text });
    else keys.write(text);
  };
}
