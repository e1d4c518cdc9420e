/** The forms of the exercise that can be started and checked, numbered as in `docs/cours.md`. */
export const FORMS = [1, 2, 3] as const;
export type Form = (typeof FORMS)[number];

export type Tongue = "python" | "javascript";

/** `unknown` is for what could not be told: it never counts against the student. */
export type CheckStatus = "passed" | "failed" | "missing" | "unknown";

export interface Check {
  readonly name: string;
  readonly status: CheckStatus;
  readonly message: string;
  readonly bonus?: true;
}

export function isBlocking({ status, bonus }: Check): boolean {
  return !bonus && (status === "failed" || status === "missing");
}

/** In French, zero and one are singular. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) > 1 ? "s" : ""}`;
}

/** Lower case without accents, for comparing what students spell in many ways. */
export function plain(text: string): string {
  return (/[^ -~]/.test(text) ? text.normalize("NFD").replace(/\p{M}/gu, "") : text).toLowerCase();
}
