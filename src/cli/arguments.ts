import { parseArgs } from "node:util";
import { LANGUAGES, type Language, type WordLanguage } from "../core/language.js";
import {
  COMMAND_FLAGS,
  CONFLICTS,
  type Command,
  FLAGS,
  type Flag,
  type Flags,
  GLOBAL_FLAGS,
  LIST_FLAGS,
} from "./flags.js";
import { UsageError } from "./usage-error.js";

export interface Call {
  readonly command: Command;
  readonly flags: Flags;
  /** The language of the messages. */
  readonly language: Language;
  /** The language of the words: `--word-lang`, or else the same. */
  readonly wordLanguage: WordLanguage;
}

const EVERY_ADDRESS = "0.0.0.0";

/** Found before the rest is checked, so that even a wrong call is answered in the right language. */
export function languageOf(args: readonly string[]): Language {
  const { values } = parseArgs({ args: [...args], options: { lang: { type: "string" } }, strict: false });
  const asked = values.lang ?? process.env.PENDU_LANG?.slice(0, 2).toLowerCase();
  return LANGUAGES.find((language) => language === asked) ?? "fr";
}

export function parseCall(args: readonly string[]): Call {
  const { positionals, given } = tokenize(args[0] === "help" ? args.with(0, "--help") : args);
  const [command = "play", extra] = positionals;
  if (!isKey(COMMAND_FLAGS, command)) throw new UsageError((text) => text.unknownCommand(command));
  if (extra !== undefined) throw new UsageError((text) => text.extraArgument(extra));
  const allowed: readonly Flag[] = [...GLOBAL_FLAGS, ...COMMAND_FLAGS[command]];
  for (const flag of given.keys()) {
    if (!allowed.includes(flag)) throw new UsageError((text) => text.misplacedFlag(`--${flag}`, command));
    const rival = CONFLICTS[flag]?.find((other) => given.has(other));
    if (rival) throw new UsageError((text) => text.conflict(`--${flag}`, `--${rival}`));
    if (LIST_FLAGS.includes(flag) && !given.has("list"))
      throw new UsageError((text) => text.needs(`--${flag}`, "--list"));
  }
  const flags: Flags = Object.fromEntries([...given].map(([flag, value]) => [flag, readValue(flag, value)]));
  const language = languageOf(args);
  return { command, flags, language, wordLanguage: flags["word-lang"] ?? language };
}

function isKey<Table extends object>(table: Table, key: string): key is Extract<keyof Table, string> {
  return Object.hasOwn(table, key);
}

/** Node splits the arguments; its own checks are turned off because they speak only English. */
function tokenize(args: readonly string[]): { positionals: string[]; given: Map<Flag, string | undefined> } {
  const types = Object.entries(FLAGS).map(([flag, reader]) => [
    flag,
    { type: reader === true ? "boolean" : "string" },
  ]);
  const { tokens, positionals } = parseArgs({
    args: args.map((arg, index) =>
      arg === "--host" && /^(-|$)/.test(args[index + 1] ?? "") ? `--host=${EVERY_ADDRESS}` : arg,
    ),
    options: {
      ...Object.fromEntries(types),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
    strict: false,
    tokens: true,
  });
  const given = new Map<Flag, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!isKey(FLAGS, name)) throw new UsageError((text) => text.unknownFlag(rawName));
    if (!inlineValue && value?.startsWith("--")) throw new UsageError((text) => text.missingValue(rawName));
    if (given.has(name) && given.get(name) !== value)
      throw new UsageError((text) => text.repeatedFlag(rawName));
    given.set(name, value);
  }
  return { positionals, given };
}

function readValue(flag: Flag, value: string | undefined): unknown {
  const reader = FLAGS[flag];
  if (reader === true) {
    if (value !== undefined) throw new UsageError((text) => text.unwantedValue(`--${flag}`));
    return true;
  }
  if (!value) throw new UsageError((text) => text.missingValue(`--${flag}`));
  const parsed = reader.parse(value);
  if (parsed === undefined)
    throw new UsageError((text) => text.badValue(`--${flag}`, value, reader.expected(text)));
  return parsed;
}
