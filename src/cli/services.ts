import type { Language } from "../core/language.js";
import { randomId } from "../session/random-id.js";
import type { Services } from "../session/services.js";
import { type OpenThinker, rememberLast } from "../session/subject.js";
import { Vault } from "../storage/vault.js";
import { GAME_TEXT } from "../text/game.js";
import { dataFolder, fileStore } from "./file-store.js";
import { warn } from "./output.js";
import { wordFileReader } from "./word-files.js";

export const thinkHere: OpenThinker = async (subject) => {
  const { createThinker } = await import("../session/thinker.js");
  return createThinker(wordFileReader(), subject);
};

/** For the live board, which must keep drawing and reading keys meanwhile. */
export const thinkInWorker: OpenThinker = async (subject) => {
  const { startThinker } = await import("./thinker-thread.js");
  return startThinker(subject);
};

export function openVault(language: Language): Vault {
  const text = GAME_TEXT[language];
  return new Vault(fileStore(dataFolder()), (notice) => warn(text.notice[notice]));
}

export type TerminalServices = Services & { readonly think: OpenThinker };

export function makeServices(think: OpenThinker, vault?: Vault): TerminalServices {
  return { think: rememberLast(think), vault, now: () => new Date(), randomId };
}
