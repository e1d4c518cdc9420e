import { type Inputs, useLayoutEffect, useState } from "preact/hooks";
import { CannotRead, type Gap } from "../../storage/vault.js";
import { loadMessages } from "../platform/messages.js";

/** Work that waits for the network, a worker or the storage, and so may be slow or fail. */
export interface Task {
  readonly isSlow: boolean;
  /** Present after a failure. */
  readonly retry?: () => void;
  /** Present if what failed was reading the storage. */
  readonly gap?: Gap;
  run(action: () => Promise<unknown>): void;
}

const SLOW_MS = 300;

class CodeError extends Error {}

/** An `import()`, with the messages that it needs. A browser remembers a failure, so only a reload can retry. */
export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    const code = await load();
    await loadMessages();
    return code;
  } catch (cause) {
    throw new CodeError("a script failed to load", { cause });
  }
}

/** Quick work changes no state here, and so costs no drawing. */
export function useTask(): Task {
  const [slowCount, setSlowCount] = useState(0);
  const [failure, setFailure] = useState<Pick<Task, "retry" | "gap"> | undefined>(undefined);

  async function run(action: () => Promise<unknown>): Promise<void> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      setSlowCount((count) => count + 1);
    }, SLOW_MS);
    setFailure(undefined);
    try {
      await action();
    } catch (error) {
      console.warn(error);
      setFailure({
        retry: error instanceof CodeError ? () => location.reload() : () => run(action),
        gap: error instanceof CannotRead ? error.gap : undefined,
      });
    } finally {
      clearTimeout(timer);
      if (isSlow) setSlowCount((count) => count - 1);
    }
  }

  return { isSlow: slowCount > 0, ...failure, run };
}

/** What `load` gives for these inputs, once it has. An answer to earlier inputs is never shown. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: Inputs): [Value | undefined, Task] {
  const task = useTask();
  const [loaded, setLoaded] = useState<{ value: Value; inputs: Inputs } | undefined>(undefined);
  useLayoutEffect(() => {
    let isCurrent = true;
    task.run(async () => {
      const value = await load();
      if (isCurrent) setLoaded({ value, inputs });
    });
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return [loaded?.inputs.every((input, index) => input === inputs[index]) ? loaded.value : undefined, task];
}
