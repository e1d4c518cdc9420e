import { type Inputs, useLayoutEffect, useState } from "preact/hooks";

/** Work that waits for the network or a worker, and so may be slow or fail. */
export interface Task {
  readonly isBusy: boolean;
  /** Present after a failure. */
  readonly retry?: () => void;
  run(action: () => Promise<unknown>): void;
}

class CodeError extends Error {}

/** Marks a failed `import()`: a browser remembers that failure, so only a reload can retry it. */
export function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((cause: unknown) =>
    Promise.reject(new CodeError("a script failed to load", { cause })),
  );
}

export function useTask(): Task {
  const [pending, setPending] = useState(0);
  const [failure, setFailure] = useState<{ retry: () => void } | undefined>(undefined);

  async function run(action: () => Promise<unknown>): Promise<void> {
    setPending((count) => count + 1);
    setFailure(undefined);
    try {
      await action();
    } catch (error) {
      console.warn(error);
      setFailure({ retry: error instanceof CodeError ? () => location.reload() : () => run(action) });
    } finally {
      setPending((count) => count - 1);
    }
  }

  return { isBusy: pending > 0, retry: failure?.retry, run };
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
