/** A value, or the reason why there is none. Reasons become sentences only in `src/text`. */
export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

export type ErrorCode =
  | "no-letter"
  | "too-long"
  | "control-character"
  | "bad-lives"
  | "bad-accents"
  | "no-word"
  | "damaged-save"
  | "newer-save"
  | "wrong-lexicon";

/** Thrown when a program asks for a game that cannot exist. A player's bad guess never throws. */
export class PenduError extends Error {
  override readonly name = "PenduError";
  /** Stable across releases, unlike the message. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
