import type { WordLanguage } from "../core/language.js";
import type { Vault } from "../storage/vault.js";
import type { OpenThinker } from "./subject.js";

/** What a front end lends to a session. */
export interface Services {
  /** Without it, no game can be reviewed. */
  readonly think?: OpenThinker;
  /** Without one, nothing is saved or recorded. */
  readonly vault?: Vault;
  canSpeak?(language: WordLanguage): boolean;
  now(): Date;
  /** Lower-case letters and digits, different at each call. */
  randomId(): string;
}
