import * as v from "valibot";
import { fail, ok, type Result } from "../core/result.js";

/** Data as it was read, before any check. */
export type Unchecked = Readonly<Record<string, unknown>>;

/** A stored format. Its version goes up whenever an older release would misread it. */
export interface Format<Value> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** For each older version, how its data becomes that of the next one. An upgrade throws on damaged data. */
  readonly upgrades?: Readonly<Record<number, (data: Unchecked) => Unchecked>>;
}

export type FormatProblem = "damaged" | "newer";

export function encode<Value extends object>(format: Format<Value>, value: Value): string {
  return JSON.stringify({ version: format.version, ...value });
}

/** Throws rather than give a text that would be taken for damage, along with all that is sound in it. */
export function encodeChecked<Value extends object>(format: Format<Value>, value: Value): string {
  const text = encode(format, value);
  if (!decode(format, text).ok) throw new Error("this value could not be read back");
  return text;
}

export function decode<Value>(format: Format<Value>, text: string): Result<Value, FormatProblem> {
  try {
    const data: Unchecked = JSON.parse(text);
    return upgrade(format, data.version, data);
  } catch {
    return fail("damaged");
  }
}

/** Brings data of any version up to this one, and checks it. */
export function upgrade<Value>(
  format: Format<Value>,
  version: unknown,
  data: Unchecked,
): Result<Value, FormatProblem> {
  if (typeof version !== "number") return fail("damaged");
  if (version > format.version) return fail("newer");
  try {
    if (version === format.version) return ok(v.parse(format.schema, data, { abortEarly: true }));
    const toNext = format.upgrades?.[version];
    return toNext ? upgrade(format, version + 1, toNext(data)) : fail("damaged");
  } catch {
    return fail("damaged");
  }
}
