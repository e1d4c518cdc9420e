/** What a SCORM 1.2 platform lends to a page. It answers in text, though some answer a plain `true`. */
export interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSGetLastError(): unknown;
}

/** By the names of their elements. */
export type Values = Readonly<Record<string, string>>;

interface Frame {
  readonly API?: ScormApi;
  readonly parent: Frame | null;
  readonly opener?: Frame | null;
}

/** The platform is in a frame around this one, or around the window that opened it. */
export function findApi(frame: Frame | null | undefined): ScormApi | undefined {
  const seen = new Set(frame ? [frame] : []);
  for (const each of seen) {
    const api = quietly(() => each.API);
    if (api) return api;
    for (const next of [each.parent, each.opener]) if (next) seen.add(next);
  }
  return undefined;
}

/** A frame of another site throws when it is read, and a platform's own code may throw too. */
function quietly<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** A learning platform, which may be absent or refuse any call. Nothing here throws. */
export class Platform {
  readonly #api: ScormApi | undefined;
  #isOpen = true;

  constructor(api: ScormApi | undefined) {
    this.#api = api;
    this.#isOpen = this.#agrees((open) => open.LMSInitialize(""));
  }

  /** Nothing when the platform refuses. */
  get(element: string): string | undefined {
    let value = "";
    const isRead = this.#agrees((api) => {
      value = String(api.LMSGetValue(element) ?? "");
      return Number(api.LMSGetLastError()) === 0;
    });
    return isRead ? value : undefined;
  }

  set(element: string, value: string): boolean {
    return this.#agrees((api) => api.LMSSetValue(element, value));
  }

  commit(): boolean {
    return this.#agrees((api) => api.LMSCommit(""));
  }

  finish(): void {
    this.commit();
    this.#agrees((api) => api.LMSFinish(""));
    this.#isOpen = false;
  }

  #agrees(call: (api: ScormApi) => unknown): boolean {
    const api = this.#api;
    return api !== undefined && this.#isOpen && String(quietly(() => call(api))) === "true";
  }
}
